id: AVS-SCALAR-HL-LIU-RULES-001
summary: "HL.LIU: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere"
instruction: HL.LIU
origin: avs fill, with the model's results
run: hl.liu 0xe7fc878b, ->a0
expect: {a0: 0xe7fc878b}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x523ff2269f6eac19, GLOBAL_PTR: 0x642c39c9a6ab017c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe6bc41fa6f6818bd, ETEMP_ACR0: 0xa95b7eb024577067, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 22
    run: |
      hl.liu 0xf9e931c3, ->sp
      hl.liu 0, ->a0
      hl.liu 1, ->a1
      hl.liu 0xffffffff, ->a2
      hl.liu 0x7fffffff, ->a3
      hl.liu 0x80000000, ->a4
      hl.liu 0x3c394946, ->a5
      hl.liu 0xeec83ca8, ->a6
      hl.liu 0xe30dbc38, ->a7
      hl.liu 0x88eda518, ->ra
      hl.liu 0x90007e41, ->s0
      hl.liu 0xd4d41c1c, ->s1
      hl.liu 0x63774591, ->s2
      hl.liu 0x97336d50, ->s3
      hl.liu 0xbe9a50b5, ->s4
      hl.liu 0xddc021ec, ->s5
      hl.liu 0x39510a76, ->s6
      hl.liu 0xc1dbe82f, ->s7
      hl.liu 0xf9ea1a38, ->s8
      hl.liu 0x3269bf4c, ->x0
      hl.liu 0x5a6a62dc, ->x1
      hl.liu 0xfa767bbe, ->x2
      hl.liu 0xffaeba15, ->x3
    expect: {sp: 0xf9e931c3, a1: 1, a2: 0xffffffff, a3: 0x7fffffff, a4: 0x80000000, a5: 0x3c394946, a6: 0xeec83ca8, a7: 0xe30dbc38, ra: 0x88eda518, s0: 0x90007e41, s1: 0xd4d41c1c, s2: 0x63774591, s3: 0x97336d50, s4: 0xbe9a50b5, s5: 0xddc021ec, s6: 0x39510a76, s7: 0xc1dbe82f, s8: 0xf9ea1a38, x0: 0x3269bf4c, x1: 0x5a6a62dc, x2: 0xfa767bbe, x3: 0xffaeba15}
  - name: turns 23 to 31
    run: |
      hl.liu 0xa2b7d6c0, ->sp
      hl.liu 0xe02a495e, ->a0
      hl.liu 0x9bdbd260, ->a1
      hl.liu 0xa2146e59, ->a2
      hl.liu 0xbdb73249, ->a3
      hl.liu 0xe76140e2, ->a4
      hl.liu 0x9486bbf0, ->a5
      hl.liu 0x2925505e, ->a6
      hl.liu 0xe36b354b, ->a7
    expect: {sp: 0xa2b7d6c0, a0: 0xe02a495e, a1: 0x9bdbd260, a2: 0xa2146e59, a3: 0xbdb73249, a4: 0xe76140e2, a5: 0x9486bbf0, a6: 0x2925505e, a7: 0xe36b354b}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    run: "(hl.liu 0xee571c5c, ->t)*2"
    expect: {t: [0xee571c5c, 0xee571c5c]}
  - name: all from u#1
    run: "(hl.liu 0x9476f5c5, ->u)*2"
    expect: {u: [0x9476f5c5, 0x9476f5c5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.liu 0x2f9635e7, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.liu 0x4f651f8e, ->discard28
      hl.liu 0x4f651f8e, ->discard24
      hl.liu 0x4f651f8e, ->discard27
      hl.liu 0x4f651f8e, ->discard25
      hl.liu 0x4f651f8e, ->discard29
      hl.liu 0x4f651f8e, ->discard26
