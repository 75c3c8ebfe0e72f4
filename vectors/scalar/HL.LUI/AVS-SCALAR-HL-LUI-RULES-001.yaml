id: AVS-SCALAR-HL-LUI-RULES-001
summary: "HL.LUI: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere"
instruction: HL.LUI
origin: avs fill, with the model's results
run: hl.lui 0xe9ce5444, ->a0
expect: {a0: 0xe9ce544400000000}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf1bea623e8302b01, GLOBAL_PTR: 0x77efd6f21ea862e5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8d00246d9f9c554c, ETEMP_ACR0: 0xa90eb572a22c7772, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 22
    run: |
      hl.lui 0xaa296c6, ->sp
      hl.lui 0, ->a0
      hl.lui 1, ->a1
      hl.lui 0xffffffff, ->a2
      hl.lui 0x7fffffff, ->a3
      hl.lui 0x80000000, ->a4
      hl.lui 0x4467e420, ->a5
      hl.lui 0xe8714c10, ->a6
      hl.lui 0xe71c504f, ->a7
      hl.lui 0xe85d9bc8, ->ra
      hl.lui 0xde54eb9f, ->s0
      hl.lui 0x2b8426cd, ->s1
      hl.lui 0xd6eb67e6, ->s2
      hl.lui 0x1adc38b0, ->s3
      hl.lui 0x47178ec1, ->s4
      hl.lui 0xd57cd326, ->s5
      hl.lui 0x87efe1e9, ->s6
      hl.lui 0xd8902edd, ->s7
      hl.lui 0xc6418969, ->s8
      hl.lui 0x350b4cd7, ->x0
      hl.lui 0x30c42202, ->x1
      hl.lui 0x35d1a3b8, ->x2
      hl.lui 0xb53c0b5e, ->x3
    expect: {sp: 0xaa296c600000000, a1: 0x100000000, a2: 0xffffffff00000000, a3: 0x7fffffff00000000, a4: 0x8000000000000000, a5: 0x4467e42000000000, a6: 0xe8714c1000000000, a7: 0xe71c504f00000000, ra: 0xe85d9bc800000000, s0: 0xde54eb9f00000000, s1: 0x2b8426cd00000000, s2: 0xd6eb67e600000000, s3: 0x1adc38b000000000, s4: 0x47178ec100000000, s5: 0xd57cd32600000000, s6: 0x87efe1e900000000, s7: 0xd8902edd00000000, s8: 0xc641896900000000, x0: 0x350b4cd700000000, x1: 0x30c4220200000000, x2: 0x35d1a3b800000000, x3: 0xb53c0b5e00000000}
  - name: turns 23 to 31
    run: |
      hl.lui 0x631d9dc5, ->sp
      hl.lui 0x9aa88f44, ->a0
      hl.lui 0x2fbfd504, ->a1
      hl.lui 0x7dd0bd2a, ->a2
      hl.lui 0xc199f8b6, ->a3
      hl.lui 0x8dbc0381, ->a4
      hl.lui 0x80cbc687, ->a5
      hl.lui 0x8e1eaf0f, ->a6
      hl.lui 0x2e266cdd, ->a7
    expect: {sp: 0x631d9dc500000000, a0: 0x9aa88f4400000000, a1: 0x2fbfd50400000000, a2: 0x7dd0bd2a00000000, a3: 0xc199f8b600000000, a4: 0x8dbc038100000000, a5: 0x80cbc68700000000, a6: 0x8e1eaf0f00000000, a7: 0x2e266cdd00000000}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    run: "(hl.lui 0xd8bcfd9a, ->t)*2"
    expect: {t: [0xd8bcfd9a00000000, 0xd8bcfd9a00000000]}
  - name: all from u#1
    run: "(hl.lui 0xee418c6d, ->u)*2"
    expect: {u: [0xee418c6d00000000, 0xee418c6d00000000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.lui 0x35f9f196, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.lui 0xf6d0705c, ->discard26
      hl.lui 0xf6d0705c, ->discard25
      hl.lui 0xf6d0705c, ->discard29
      hl.lui 0xf6d0705c, ->discard28
      hl.lui 0xf6d0705c, ->discard27
      hl.lui 0xf6d0705c, ->discard24
