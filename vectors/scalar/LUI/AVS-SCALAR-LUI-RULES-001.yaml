id: AVS-SCALAR-LUI-RULES-001
summary: "LUI: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere"
instruction: LUI
origin: avs fill, with the model's results
run: lui -0x3d46e, ->a0
expect: {a0: 0xffffffffc2b92000}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1b86c6b0e3434178, GLOBAL_PTR: 0xc2d4ca8cc87048aa}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbee0648820568ce0, ETEMP_ACR0: 0x95c787e40b193591, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 22
    run: |
      lui -0x8d37, ->sp
      lui 0, ->a0
      lui 1, ->a1
      lui -1, ->a2
      lui 0x7ffff, ->a3
      lui -0x80000, ->a4
      lui 0x353b6, ->a5
      lui 0x30960, ->a6
      lui 0x5f72f, ->a7
      lui 0x7bb11, ->ra
      lui -0x7aa1d, ->s0
      lui -0x1f3ba, ->s1
      lui 0x46caa, ->s2
      lui 0x49d03, ->s3
      lui -0x60bfb, ->s4
      lui 0x6e7fc, ->s5
      lui -0x1b067, ->s6
      lui -0x45a80, ->s7
      lui 0x1d1f5, ->s8
      lui -0x56338, ->x0
      lui -0x3ed70, ->x1
      lui -0x77fb1, ->x2
      lui -0x3fb9, ->x3
    expect: {sp: 0xfffffffff72c9000, a1: 0x1000, a2: 0xfffffffffffff000, a3: 0x7ffff000, a4: 0xffffffff80000000, a5: 0x353b6000, a6: 0x30960000, a7: 0x5f72f000, ra: 0x7bb11000, s0: 0xffffffff855e3000, s1: 0xffffffffe0c46000, s2: 0x46caa000, s3: 0x49d03000, s4: 0xffffffff9f405000, s5: 0x6e7fc000, s6: 0xffffffffe4f99000, s7: 0xffffffffba580000, s8: 0x1d1f5000, x0: 0xffffffffa9cc8000, x1: 0xffffffffc1290000, x2: 0xffffffff8804f000, x3: 0xfffffffffc047000}
  - name: turns 23 to 31
    run: |
      lui 0x30995, ->sp
      lui -0x30350, ->a0
      lui 0x6a082, ->a1
      lui -0x243c6, ->a2
      lui 0xab4e, ->a3
      lui 0x27d34, ->a4
      lui -0x65c3e, ->a5
      lui -0x19145, ->a6
      lui 0x21b3, ->a7
    expect: {sp: 0x30995000, a0: 0xffffffffcfcb0000, a1: 0x6a082000, a2: 0xffffffffdbc3a000, a3: 0xab4e000, a4: 0x27d34000, a5: 0xffffffff9a3c2000, a6: 0xffffffffe6ebb000, a7: 0x21b3000}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    run: "(lui 0x7e9dc, ->t)*2"
    expect: {t: [0x7e9dc000, 0x7e9dc000]}
  - name: all from u#1
    run: "(lui -0x19801, ->u)*2"
    expect: {u: [0xffffffffe67ff000, 0xffffffffe67ff000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: lui -0x12828, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: lui 0x3683, ->discard26; lui 0x3683, ->discard27; lui 0x3683, ->discard24; lui 0x3683, ->discard25; lui 0x3683, ->discard29; lui 0x3683, ->discard28
