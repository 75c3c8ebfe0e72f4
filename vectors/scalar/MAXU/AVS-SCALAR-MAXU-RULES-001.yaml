id: AVS-SCALAR-MAXU-RULES-001
summary: "MAXU: bystanders, every code, threefold aliasing"
instruction: MAXU
origin: avs fill, with the model's results
run: maxu a0, a1, ->a2
expect: {a2: 0xe84d274cf1724d46}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe84d274cf1724d46, a1: 0x9d70b83b2e501470, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x31c17df9f62b0953, GLOBAL_PTR: 0x2fa496ebb8ee38d6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1dce42bd1d4446ac, ETEMP_ACR0: 0xa41ac085a0de1f3b, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x4d881e0bc34fa4d6, a0: 0x7c7dcee8d1f502f1, a1: 0x90c0c3b8eb04938f, a2: 0x6fddd65b47e824b6, a3: 0x717c17356df7b81b, a4: 0x4651f9c0beadf842, a5: 0x3f24ca6aee2cd8a4, a7: 0x69c27fc8a41efce8, ra: 0xded3cd64c810b031, s0: 0x99d57ce9074fde00, s1: 0xb9a356db834f79eb, s2: 0x703bfcb473fd7402, s3: 0x2d40cbdbcd3da727, s4: 0x65a519c7a1d6103a}
    run: maxu sp, a7, ->s6; maxu a0, ra, ->s7; maxu a1, s0, ->s8; maxu a2, s1, ->x0; maxu a3, s2, ->x1; maxu a4, s3, ->x2; maxu a5, s4, ->x3
    expect: {s6: 0x69c27fc8a41efce8, s7: 0xded3cd64c810b031, s8: 0x99d57ce9074fde00, x0: 0xb9a356db834f79eb, x1: 0x717c17356df7b81b, x2: 0x4651f9c0beadf842, x3: 0x65a519c7a1d6103a}
  - name: turns 7 to 13
    given: {a6: 0xd0260e7bb835ec25, a7: 0x7c20232c5fbdbb21, ra: 0x3a5245c54e58fc8c, s0: 0x923903d7baff974d, s1: 0x1c19026717788275, s2: 0x30275b52fbe9c231, s3: 0x9e791e0b346e1453, s5: 0xc0e77251edf8f1f9, s6: 0x3e1441f253a354f6, s7: 0xcb8f21b55a49c732, s8: 0xc419abcb10f3a9fe, x0: 0x40a9285b06277fe9, x1: 0xa6c6fe4e882959d4, x2: 0xcc9c012b4a353d5c}
    run: maxu a6, s5, ->sp; maxu a7, s6, ->a0; maxu ra, s7, ->a1; maxu s0, s8, ->a2; maxu s1, x0, ->a3; maxu s2, x1, ->a4; maxu s3, x2, ->a5
    expect: {sp: 0xd0260e7bb835ec25, a0: 0x7c20232c5fbdbb21, a1: 0xcb8f21b55a49c732, a2: 0xc419abcb10f3a9fe, a3: 0x40a9285b06277fe9, a4: 0xa6c6fe4e882959d4, a5: 0xcc9c012b4a353d5c}
  - name: turns 14 to 20
    given: {sp: 0xf8d36fbc6f484230, a0: 0x49841580b3a40eb1, a1: 0x4399835b7657eb76, a2: 0x1ec3c49a30c69320, a3: 0xe636b2c929cc4650, a4: 0x2960a2d3494abfb3, s4: 0x975778ebe12533f0, s5: 0x8d317d24fe2290a, s6: 0xe7127a419606c81f, s7: 0x9a7693b9cb19c623, s8: 0x3dd1604424a65cf1, x0: 0x8d704f7c218f1952, x1: 0xab2dd0ea2941fece, x3: 0xa99d2988106e9d91}
    run: maxu s4, x3, ->a6; maxu s5, sp, ->a7; maxu s6, a0, ->ra; maxu s7, a1, ->s0; maxu s8, a2, ->s1; maxu x0, a3, ->s2; maxu x1, a4, ->s3
    expect: {a6: 0xa99d2988106e9d91, a7: 0xf8d36fbc6f484230, ra: 0xe7127a419606c81f, s0: 0x9a7693b9cb19c623, s1: 0x3dd1604424a65cf1, s2: 0xe636b2c929cc4650, s3: 0xab2dd0ea2941fece}
  - name: turns 21 to 24
    given: {sp: 0xe98426e33be4c00d, a5: 0x564886a9a16bb301, a6: 0xb14b1d682bb22388, a7: 0xacf46ba372812195, x2: 0x9e5e3f1e9c6b1e16, x3: 0x8c4f2e980a7c99c8, t: [0xf6d7a264bfbf7d39, 0x95e6b4919811a867]}
    run: maxu x2, a5, ->s4; maxu x3, a6, ->s5; maxu sp, a7, ->s6; maxu t#1, t#2, ->s7
    expect: {s4: 0x9e5e3f1e9c6b1e16, s5: 0xb14b1d682bb22388, s6: 0xe98426e33be4c00d, s7: 0xf6d7a264bfbf7d39}
  - name: turns 25
    given: {t: [24, 0xc6890e02642311da, 0xa3fb6602ea85760d]}
    run: maxu t#2, t#3, ->s8
    expect: {s8: 0xc6890e02642311da}
  - name: turns 26
    given: {t: [24, 25, 0xa6828ce78d799264, 0x843c81dc3c1beab]}
    run: maxu t#3, t#4, ->x0
    expect: {x0: 0xa6828ce78d799264}
  - name: turns 27
    given: {t: [24, 25, 26, 0x3aed7baa188a3f7f], u: [0xe20edbb7efce2b20]}
    run: maxu t#4, u#1, ->x1
    expect: {x1: 0xe20edbb7efce2b20}
  - name: turns 28
    given: {u: [0x492a01293013200b, 0xd55321562a72bc1e]}
    run: maxu u#1, u#2, ->x2
    expect: {x2: 0xd55321562a72bc1e}
  - name: turns 29
    given: {u: [28, 0xe15403a79c8d51e2, 0x9ddee0ffcedaae60]}
    run: maxu u#2, u#3, ->x3
    expect: {x3: 0xe15403a79c8d51e2}
  - name: turns 30
    given: {u: [28, 29, 0x88720df752bcffe0, 0x5cbbbaae40449b50]}
    run: maxu u#3, u#4, ->sp
    expect: {sp: 0x88720df752bcffe0}
  - name: turns 31
    given: {t: [0x9b5c91441d3bf9e2], u: [28, 29, 30, 0xd124bda45021bcb]}
    run: maxu u#4, t#1, ->a0
    expect: {a0: 0x9b5c91441d3bf9e2}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x7b683216b0b204d6}
    run: maxu x3, x3, ->x3
    expect: {}
