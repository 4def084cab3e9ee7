"""Run as a program: two Ray nodes on loopback, until its input ends. It prints their address."""

import os
import sys

from vidlift.batch.cluster import import_ray, without_api_server

if __name__ == "__main__":
    os.environ["RAY_TMPDIR"] = sys.argv[1]
    import_ray(is_local=True)
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 2, "object_store_memory": 100_000_000, "node_ip_address": "127.0.0.1"}
    with without_api_server():
        cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    cluster.add_node(**node)
    print(cluster.address, flush=True)
    sys.stdin.read()
    cluster.shutdown()
