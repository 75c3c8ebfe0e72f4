"""The operations that can be assembled but not yet executed. A declaration of the same name takes a row's place."""

from typing import NoReturn

from avs.model.tile.job import Job
from avs.model.tile.operation import Engine, Operands, Operation

_SELECTORS = {
    Engine.VEC: {"TADD": 0x0, "TSUB": 0x1, "TMUL": 0x2, "TAND": 0x6, "TOR": 0x7, "TXOR": 0x8, "TSHL": 0x9,
        "TSHR": 0xa, "TMAX": 0xb, "TMIN": 0xc, "TCMP": 0xd, "TABS": 0xf, "TNOT": 0x10, "TNEG": 0x11, "TRELU": 0x17,
        "TCVT": 0x1b, "TFMA": 0x1c, "TADDS": 0x20, "TSUBS": 0x21, "TMULS": 0x22, "TANDS": 0x26, "TORS": 0x27,
        "TXORS": 0x28, "TSHLS": 0x29, "TSHRS": 0x2a, "TMAXS": 0x2b, "TMINS": 0x2c, "TCMPS": 0x2d, "TSELS": 0x3a,
        "TEXPANDS": 0x3b,},
    Engine.SFU: {"TDIV": 0x3, "TREM": 0x4, "TEXP": 0x12, "TLOG": 0x13, "TRECIP": 0x14, "TSQRT": 0x15, "TRSQRT": 0x16,
        "TDIVS": 0x23, "TREMS": 0x24, "TROWSUM": 0x40, "TROWMAX": 0x41, "TROWMIN": 0x42, "TROWPROD": 0x43,
        "TROWEXPAND": 0x44, "TROWEXPANDADD": 0x45, "TROWEXPANDSUB": 0x46, "TROWEXPANDMUL": 0x47,
        "TROWEXPANDDIV": 0x48, "TROWEXPANDMAX": 0x49, "TROWEXPANDMIN": 0x4a, "TROWEXPANDEXPDIF": 0x4b,
        "TROWARGMAX": 0x4c, "TROWARGMIN": 0x4d, "TCOLSUM": 0x50, "TCOLMAX": 0x51, "TCOLMIN": 0x52, "TCOLPROD": 0x53,
        "TCOLEXPAND": 0x54, "TCOLEXPANDADD": 0x55, "TCOLEXPANDSUB": 0x56, "TCOLEXPANDMUL": 0x57,
        "TCOLEXPANDDIV": 0x58, "TCOLEXPANDMAX": 0x59, "TCOLEXPANDMIN": 0x5a, "TCOLEXPANDEXPDIF": 0x5b,
        "TCOLARGMAX": 0x5c, "TCOLARGMIN": 0x5d, "TCONCAT": 0x60, "TEXTRACT": 0x62, "TINSERT": 0x63, "TIMG2COL": 0x64,
        "TFILLPAD": 0x65, "TCI": 0x66, "TTRI": 0x67, "THISTOGRAM": 0x68, "TQUANT": 0x6a, "TDEQUANT": 0x6b,
        "TSORT": 0x6c, "TMRGSORT": 0x6d, "TTRANS": 0x6e, "TGATHER": 0x6f, "TSCATTER": 0x70, "TPARTADD": 0x71,
        "TPARTMUL": 0x72, "TPARTMAX": 0x73, "TPARTMIN": 0x74,},
    Engine.TLSU: {"TLOAD": 0, "TSTORE": 1, "TMOV": 2, "TPREFETCH": 3, "MGATHER": 4, "MSCATTER": 5, "MGATHER_MASK": 6,
        "MSCATTER_MASK": 7, "MGATHER_CAS": 8, "GMOV": 13,},
    Engine.CUBE: {"TMATMUL": 0, "TMATMUL_BIAS": 1, "TMATMUL_ACC": 2, "TMATMUL_MX": 4, "TMATMUL_MX_BIAS": 5,
        "TMATMUL_MX_ACC": 6, "TGEMV": 16, "TGEMV_BIAS": 17, "TGEMV_ACC": 18, "TGEMV_MX": 20, "TGEMV_MX_BIAS": 21,
        "TGEMV_MX_ACC": 22,},
}  # fmt: skip


def _refuse(job: Job) -> NoReturn:
    raise NotImplementedError(f"the model cannot execute {job.operation.name} yet")


OPERATIONS = [
    Operation(name, engine, selector, Operands(0), (), _refuse, _refuse, preflight=_refuse)
    for engine, selectors in _SELECTORS.items()
    for name, selector in selectors.items()
]
