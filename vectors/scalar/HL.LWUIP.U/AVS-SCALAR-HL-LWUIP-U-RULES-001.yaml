id: AVS-SCALAR-HL-LWUIP-U-RULES-001
summary: "HL.LWUIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
run: hl.lwuip.u [a0, 6], ->a1, a2
expect: {a1: 0xe66afbad, a2: 0x26da26e9}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: b9f288ad0b0af3b4}}
    run: hl.lwuip.u [a0, 4], ->a1, a2
    expect: {a1: 0xad88f2b9, a2: 0xb4f30a0b}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: a102a35dbd558e63}}
    run: hl.lwuip.u [a0, -4], ->a1, a2
    expect: {a1: 0x5da302a1, a2: 0x638e55bd}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x646, a1: -91, a2: -91, memory: {0x64c: adfb6ae6e926da26}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x367cbcb3b22fae8d, GLOBAL_PTR: 0xf94931c8bb9b00e8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa640dad103aa8135, ETEMP_ACR0: 0x1cdb86894d69bf14, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x551], memory: {0x55c: ab8fbe895b79d053}}
    run: hl.lwuip.u [t#1, 11], ->t, t
    expect: {t: [0x53d0795b, 0x89be8fab, 0x551]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x954], memory: {0x960: d1494494031f6ab2}}
    run: hl.lwuip.u [t#4, 12], ->t, t
    expect: {t: [0xb26a1f03, 0x944449d1, 24, 25]}
  - name: all from u#1
    given: {u: [0x7d3], memory: {0x7e0: a770b7fe87bc5394}}
    run: hl.lwuip.u [u#1, 13], ->u, u
    expect: {u: [0x9453bc87, 0xfeb770a7, 0x7d3]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x869], memory: {0x868: 2b66e2ff03fe02b2}}
    run: hl.lwuip.u [u#4, -1], ->u, u
    expect: {u: [0xb202fe03, 0xffe2662b, 28, 29]}
