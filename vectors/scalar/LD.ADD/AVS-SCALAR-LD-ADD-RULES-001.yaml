id: AVS-SCALAR-LD-ADD-RULES-001
summary: "LD.ADD: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.ADD
origin: avs fill, with the model's results
run: ld.add.aqrl [a0], a1, ->a2
expect: {a2: 0x16c1fe9d3ddaf64e, memory: {0x690: 38c2c529d4fb9aef}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x2dd3bdb4f98675a7, memory_size: 131072, memory: {0x10000: 2487152c0955388e}}
    run: ld.add.rl [a0], a1, ->a2
    expect: {a2: 0x8e3855092c158724, memory: {0x10000: cbfc9b25be120cbc}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x281f00a61240534b, memory_size: 262144, memory: {0x2fff8: 3d3176f462c2b4c5}}
    run: ld.add.rlf [a0], a1, ->a2
    expect: {a2: 0xc5b4c262f476313d, memory: {0x2fff8: 8884b60609c3d3ed}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x690, a1: 0xd8d8fd36ebeacbea, a2: -91, memory: {0x690: 4ef6da3d9dfec116}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8323f50eaf817d2d, GLOBAL_PTR: 0x148a37c2a737037d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5c7d2cfe65c57050, ETEMP_ACR0: 0x3ddeeb2d6660c8f5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x938], memory: {0x938: 1ef5a7d0639f9ed3}}
    run: ld.add.rl [t#1], t#1, ->t
    expect: {t: [0xd39e9f63d0a7f51e, 0x938], memory: {0x938: 56fe}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5a8], memory: {0x5a8: bd37f3fb50522c5a}}
    run: ld.add.aqf [t#4], t#4, ->t
    expect: {t: [0x5a2c5250fbf337bd, 24, 25, 26], memory: {0x5a8: 653d}}
  - name: all from u#1
    given: {u: [0x610], memory: {0x610: 56bdf4a800f8ee67}}
    run: ld.add.f [u#1], u#1, ->u
    expect: {u: [0x67eef800a8f4bd56, 0x610], memory: {0x610: 66c3}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x600], memory: {0x600: d1e9616bffdb9263}}
    run: ld.add [u#4], u#4, ->u
    expect: {u: [0x6392dbff6b61e9d1, 28, 29, 30], memory: {0x601: ef}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xa28, memory: {0xa28: ec2732d91e9dec7c}}
    run: ld.add.rl [x3], x3, ->x3
    expect: {x3: 0x7cec9d1ed93227ec, memory: {0xa28: 1432}}
