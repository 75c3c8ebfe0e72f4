id: AVS-SCALAR-MAXU-RULES-001
summary: "MAXU: bystanders, every code"
instruction: MAXU
origin: avs fill, with the model's results
run: maxu a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe84d274cf1724d46, a1: 0x9d70b83b2e501470, a2: -91}
  expect: {a2: 0xe84d274cf1724d46}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x31c17df9f62b0953, GLOBAL_PTR: 0x2fa496ebb8ee38d6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1dce42bd1d4446ac, ETEMP_ACR0: 0xa41ac085a0de1f3b, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x7c7dcee8d1f502f1, a0: 0x90c0c3b8eb04938f, a1: 0x6fddd65b47e824b6, a2: 0x717c17356df7b81b, a3: 0x4651f9c0beadf842, a4: 0x3f24ca6aee2cd8a4, a5: 0xd0260e7bb835ec25, a6: 0x69c27fc8a41efce8, a7: 0xded3cd64c810b031, ra: 0x99d57ce9074fde00, s0: 0xb9a356db834f79eb, s1: 0x703bfcb473fd7402, s2: 0x2d40cbdbcd3da727, s3: 0x65a519c7a1d6103a, s4: 0xc0e77251edf8f1f9}
    run: |
      maxu zero, a6, ->s5
      maxu sp, a7, ->s6
      maxu a0, ra, ->s7
      maxu a1, s0, ->s8
      maxu a2, s1, ->x0
      maxu a3, s2, ->x1
      maxu a4, s3, ->x2
      maxu a5, s4, ->x3
    expect: {s5: 0x69c27fc8a41efce8, s6: 0xded3cd64c810b031, s7: 0x99d57ce9074fde00, s8: 0xb9a356db834f79eb, x0: 0x717c17356df7b81b, x1: 0x4651f9c0beadf842, x2: 0x65a519c7a1d6103a, x3: 0xd0260e7bb835ec25}
  - name: turns 8 to 15
    given: {a6: 0x7c20232c5fbdbb21, a7: 0x3a5245c54e58fc8c, ra: 0x923903d7baff974d, s0: 0x1c19026717788275, s1: 0x30275b52fbe9c231, s2: 0x9e791e0b346e1453, s3: 0x975778ebe12533f0, s4: 0x8d317d24fe2290a, s5: 0x3e1441f253a354f6, s6: 0xcb8f21b55a49c732, s7: 0xc419abcb10f3a9fe, s8: 0x40a9285b06277fe9, x0: 0xa6c6fe4e882959d4, x1: 0xcc9c012b4a353d5c, x2: 0xa99d2988106e9d91, x3: 0xf8d36fbc6f484230}
    run: |
      maxu a6, s5, ->zero
      maxu a7, s6, ->sp
      maxu ra, s7, ->a0
      maxu s0, s8, ->a1
      maxu s1, x0, ->a2
      maxu s2, x1, ->a3
      maxu s3, x2, ->a4
      maxu s4, x3, ->a5
    expect: {sp: 0xcb8f21b55a49c732, a0: 0xc419abcb10f3a9fe, a1: 0x40a9285b06277fe9, a2: 0xa6c6fe4e882959d4, a3: 0xcc9c012b4a353d5c, a4: 0xa99d2988106e9d91, a5: 0xf8d36fbc6f484230}
  - name: turns 16 to 23
    given: {sp: 0x4399835b7657eb76, a0: 0x1ec3c49a30c69320, a1: 0xe636b2c929cc4650, a2: 0x2960a2d3494abfb3, a3: 0x564886a9a16bb301, a4: 0xb14b1d682bb22388, a5: 0xacf46ba372812195, s5: 0xe7127a419606c81f, s6: 0x9a7693b9cb19c623, s7: 0x3dd1604424a65cf1, s8: 0x8d704f7c218f1952, x0: 0xab2dd0ea2941fece, x1: 0x9e5e3f1e9c6b1e16, x2: 0x8c4f2e980a7c99c8, x3: 0xe98426e33be4c00d}
    run: |
      maxu s5, zero, ->a6
      maxu s6, sp, ->a7
      maxu s7, a0, ->ra
      maxu s8, a1, ->s0
      maxu x0, a2, ->s1
      maxu x1, a3, ->s2
      maxu x2, a4, ->s3
      maxu x3, a5, ->s4
    expect: {a6: 0xe7127a419606c81f, a7: 0x9a7693b9cb19c623, ra: 0x3dd1604424a65cf1, s0: 0xe636b2c929cc4650, s1: 0xab2dd0ea2941fece, s2: 0x9e5e3f1e9c6b1e16, s3: 0xb14b1d682bb22388, s4: 0xe98426e33be4c00d}
  - name: turns 24
    given: {t: [0xf6d7a264bfbf7d39, 0x95e6b4919811a867]}
    run: maxu t#1, t#2, ->s5
    expect: {s5: 0xf6d7a264bfbf7d39}
  - name: turns 25
    given: {t: [24, 0xc6890e02642311da, 0xa3fb6602ea85760d]}
    run: maxu t#2, t#3, ->s6
    expect: {s6: 0xc6890e02642311da}
  - name: turns 26
    given: {t: [24, 25, 0xa6828ce78d799264, 0x843c81dc3c1beab]}
    run: maxu t#3, t#4, ->s7
    expect: {s7: 0xa6828ce78d799264}
  - name: turns 27
    given: {t: [24, 25, 26, 0x3aed7baa188a3f7f], u: [0xe20edbb7efce2b20]}
    run: maxu t#4, u#1, ->s8
    expect: {s8: 0xe20edbb7efce2b20}
  - name: turns 28
    given: {u: [0x492a01293013200b, 0xd55321562a72bc1e]}
    run: maxu u#1, u#2, ->x0
    expect: {x0: 0xd55321562a72bc1e}
  - name: turns 29
    given: {u: [28, 0xe15403a79c8d51e2, 0x9ddee0ffcedaae60]}
    run: maxu u#2, u#3, ->x1
    expect: {x1: 0xe15403a79c8d51e2}
  - name: turns 30
    given: {u: [28, 29, 0x88720df752bcffe0, 0x5cbbbaae40449b50]}
    run: maxu u#3, u#4, ->x2
    expect: {x2: 0x88720df752bcffe0}
  - name: turns 31
    given: {t: [0x9b5c91441d3bf9e2], u: [28, 29, 30, 0xd124bda45021bcb]}
    run: maxu u#4, t#1, ->x3
    expect: {x3: 0x9b5c91441d3bf9e2}
