id: AVS-SCALAR-HL-LWUI-U-RULES-001
summary: "HL.LWUI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUI.U
origin: avs fill, with the model's results
run: hl.lwui.u [a0, -1], ->a1
expect: {a1: 0xd0f16a1}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: a3c3d03a}}
    run: hl.lwui.u [a0, 4], ->a1
    expect: {a1: 0x3ad0c3a3}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: e3df3f51}}
    run: hl.lwui.u [a0, -4], ->a1
    expect: {a1: 0x513fdfe3}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7e5, a1: -91, memory: {0x7e4: a1160f0d}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7ed4004f33eab660, GLOBAL_PTR: 0xb73f5350d23aef7d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xfc723a9f5860bb0c, ETEMP_ACR0: 0x493e56cbe6539f2e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x525], memory: {0x524: 65989e14}}
    run: hl.lwui.u [t#1, -1], ->t
    expect: {t: [0x149e9865, 0x525]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6b1], memory: {0x6c0: 1737b881}}
    run: hl.lwui.u [t#4, 15], ->t
    expect: {t: [0x81b83717, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x5be], memory: {0x5b0: d983eed9}}
    run: hl.lwui.u [u#1, -14], ->u
    expect: {u: [0xd9ee83d9, 0x5be]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8d9], memory: {0x8e8: c3950ac5}}
    run: hl.lwui.u [u#4, 15], ->u
    expect: {u: [0xc50a95c3, 28, 29, 30]}
