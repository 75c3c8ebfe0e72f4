id: AVS-SCALAR-LW-ADD-RULES-001
summary: "LW.ADD: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.ADD
origin: avs fill, with the model's results
run: lw.add.rl [a0], a1, ->a2
expect: {a2: 0x63e15eaa, memory: {0x8e8: e1c43c98}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  run: lw.add.aq [a0], a1, ->a2
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x12959e92f95a80c1, memory_size: 131072, memory: {0x10000: d987da53}}
    expect: {a2: 0x53da87d9, memory: {0x10000: 9a08354d}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0xb917afbb49ef330b, memory_size: 262144, memory: {0x2fffc: ff6637a0}}
    expect: {a2: 0xffffffffa03766ff, memory: {0x2fffc: 0a9a26ea}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8e8, a1: 0x304b7efd345b6637, a2: -91, memory: {0x8e8: aa5ee163}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9db15f038905d06a, GLOBAL_PTR: 0x9df2a3f97a487ba4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc5d22901d94c14f4, ETEMP_ACR0: 0x283c8f585173bcfd, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xaa0], memory: {0xaa0: 914b6119}}
    run: lw.add.aq [t#1], t#1, ->t
    expect: {t: [0x19614b91, 0xaa0], memory: {0xaa0: 3156}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x89c], memory: {0x89c: a87f6c79}}
    run: lw.add [t#4], t#4, ->t
    expect: {t: [0x796c7fa8, 24, 25, 26], memory: {0x89c: 4488}}
  - name: all from u#1
    given: {u: [0xa9c], memory: {0xa9c: 3ea95c28}}
    run: lw.add.aqf [u#1], u#1, ->u
    expect: {u: [0x285ca93e, 0xa9c], memory: {0xa9c: dab3}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x570], memory: {0x570: 1a194b62}}
    run: lw.add.aqrlf [u#4], u#4, ->u
    expect: {u: [0x624b191a, 28, 29, 30], memory: {0x570: 8a1e}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x95c, memory: {0x95c: 3d62ccad}}
    run: lw.add [x3], x3, ->x3
    expect: {x3: 0xffffffffadcc623d, memory: {0x95c: 996b}}
