id: AVS-SCALAR-HL-LDIP-U-RULES-001
summary: "HL.LDIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDIP.U
origin: avs fill, with the model's results
run: hl.ldip.u [a0, 5], ->a1, a2
expect: {a1: 0x45fbb53a12661f5d, a2: 0x1e25134dec2fbe47}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: a50d5d524e3deacc 8b49b5f9f8a4621d}}
    run: hl.ldip.u [a0, 8], ->a1, a2
    expect: {a1: 0xccea3d4e525d0da5, a2: 0x1d62a4f8f9b5498b}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: c5feefaa1183cf36 9de293deae00caa9}}
    run: hl.ldip.u [a0, -8], ->a1, a2
    expect: {a1: 0x36cf8311aaeffec5, a2: 0xa9ca00aede93e29d}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x793, a1: -91, a2: -91, memory: {0x798: 5d1f66123ab5fb45 47be2fec4d13251e}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa19c16e77e8969d2, GLOBAL_PTR: 0x4ce13446def59320}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x745188b3c3995fe0, ETEMP_ACR0: 0xa7e3ca5ff95d7102, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6f6], memory: {0x6f8: 6f552e883651295d 6f0f99e0fea306bb}}
    run: hl.ldip.u [t#1, 2], ->t, t
    expect: {t: [0xbb06a3fee0990f6f, 0x5d295136882e556f, 0x6f6]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8cd], memory: {0x8d8: 0fc7e3b3a24e12b3 0d5c96968104e504}}
    run: hl.ldip.u [t#4, 11], ->t, t
    expect: {t: [0x4e5048196965c0d, 0xb3124ea2b3e3c70f, 24, 25]}
  - name: all from u#1
    given: {u: [0xa8c], memory: {0xa80: 39e1c0b80c3b2255 df16917788625d59}}
    run: hl.ldip.u [u#1, -12], ->u, u
    expect: {u: [0x595d6288779116df, 0x55223b0cb8c0e139, 0xa8c]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6ff], memory: {0x708: 6189668222668fe4 a1c7dda2644c3dbf}}
    run: hl.ldip.u [u#4, 9], ->u, u
    expect: {u: [0xbf3d4c64a2ddc7a1, 0xe48f662282668961, 28, 29]}
