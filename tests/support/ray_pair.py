"""Run as a program: two Ray nodes on loopback, until its input ends. It prints their address."""

import sys

from vidlift.batch.cluster import local_node

if __name__ == "__main__":
    node = {"num_cpus": 2, "object_store_memory": 100_000_000, "node_ip_address": "127.0.0.1"}
    node |= {"temp_dir": sys.argv[1], "min_worker_port": 0, "max_worker_port": 0}
    second = node | {"include_log_monitor": False, "dashboard_agent_listen_port": None}
    with (
        local_node(head=True, num_gpus=0, **node) as address,
        local_node(head=False, num_gpus=0, gcs_address=address, **second),
    ):
        print(address, flush=True)
        sys.stdin.read()
