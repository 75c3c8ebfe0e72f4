id: AVS-SCALAR-HL-LWI-PO-RULES-001
summary: "HL.LWI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWI.PO
origin: avs fill, with the model's results
run: hl.lwi.po [a0, 7], ->a1, a2
expect: {a1: 0xffffffffc5055733, a2: 0x634}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0xfffc: 13a4c301}}
    run: hl.lwi.po [a0, 1], ->a1, a2
    expect: {a1: 0x1c3a413, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 65814d22}}
    run: hl.lwi.po [a0, -1], ->a1, a2
    expect: {a1: 0x224d8165, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x618, a1: -91, a2: -91, memory: {0x618: 335705c5}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6df7b27c86d56159, GLOBAL_PTR: 0xc73602367a3d0498}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd9050d723c570376, ETEMP_ACR0: 0xf70c6e97b171827f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x900], memory: {0x900: 19817fa6}}
    run: "(hl.lwi.po [t#1, -5], ->t, t)*2"
    expect: {t: [0x8d8, 0, 0x8ec, 0xffffffffa67f8119]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9e4], memory: {0x9e4: 47d76a57}}
    run: hl.lwi.po [t#4, 5], ->t, t
    expect: {t: [0x9f8, 0x576ad747, 24, 25]}
  - name: all from u#1
    given: {u: [0x698], memory: {0x698: e580bbc6}}
    run: "(hl.lwi.po [u#1, 10], ->u, u)*2"
    expect: {u: [0x6e8, 0, 0x6c0, 0xffffffffc6bb80e5]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8b8], memory: {0x8b8: 93b22b04}}
    run: hl.lwi.po [u#4, -15], ->u, u
    expect: {u: [0x87c, 0x42bb293, 28, 29]}
