"""Run a function as the ranks of a job, for tests. A notebook imports this after `sys.path.append("../support")`."""

import multiprocessing
import os
import pickle
import socket
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

LOOPBACK = {"MASTER_ADDR": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def _rank(work: Callable[[], object], environment: dict[str, str], pipe: Connection) -> None:
    os.environ |= environment
    try:
        pipe.send_bytes(pickle.dumps((work(), None)))
    except BaseException:
        pipe.send_bytes(pickle.dumps((None, traceback.format_exc())))


def on_ranks(count: int, work: Callable[[], object]) -> list[Any]:
    """What `work` returns in each of `count` forked processes, which have the variables that torchrun sets."""
    context, job = multiprocessing.get_context("fork"), {"WORLD_SIZE": str(count), "MASTER_PORT": str(free_port())}
    pipes = [context.Pipe(duplex=False) for _ in range(count)]
    places = [LOOPBACK | job | {"RANK": str(rank), "LOCAL_RANK": str(rank)} for rank in range(count)]
    processes = [context.Process(target=_rank, args=(work, places[n], pipes[n][1])) for n in range(count)]
    try:
        for process in processes:
            process.start()
        outcomes = [pickle.loads(end.recv_bytes()) if end.poll(180) else (None, "It hangs.") for end, _ in pipes]
    finally:
        for process in processes:
            process.kill()
            process.join()
    if failures := [f"Rank {rank}: {failure}" for rank, (_, failure) in enumerate(outcomes) if failure]:
        raise AssertionError("\n".join(failures))
    return [result for result, _ in outcomes]
