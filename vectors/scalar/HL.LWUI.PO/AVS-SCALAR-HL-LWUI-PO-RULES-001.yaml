id: AVS-SCALAR-HL-LWUI-PO-RULES-001
summary: "HL.LWUI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
run: hl.lwui.po [a0, -12], ->a1, a2
expect: {a1: 0xe37c6b1, a2: 0x43c}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0xfffc: 096e6691}}
    run: hl.lwui.po [a0, 1], ->a1, a2
    expect: {a1: 0x91666e09, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 89e2a961}}
    run: hl.lwui.po [a0, -1], ->a1, a2
    expect: {a1: 0x61a9e289, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x46c, a1: -91, a2: -91, memory: {0x46c: b1c6370e}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x56d5f5cb5242a90c, GLOBAL_PTR: 0x91d63dab44fcc388}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1ca54df228b730e0, ETEMP_ACR0: 0x68b74a35e947ff6c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x714], memory: {0x714: e1e18e5e}}
    run: "(hl.lwui.po [t#1, -11], ->t, t)*2"
    expect: {t: [0x6bc, 0, 0x6e8, 0x5e8ee1e1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x87c], memory: {0x87c: 95d8d539}}
    run: hl.lwui.po [t#4, -3], ->t, t
    expect: {t: [0x870, 0x39d5d895, 24, 25]}
  - name: all from u#1
    given: {u: [0x898], memory: {0x898: d7178e93}}
    run: "(hl.lwui.po [u#1, -5], ->u, u)*2"
    expect: {u: [0x870, 0, 0x884, 0x938e17d7]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x81c], memory: {0x81c: f7af576c}}
    run: hl.lwui.po [u#4, -3], ->u, u
    expect: {u: [0x810, 0x6c57aff7, 28, 29]}
