id: AVS-SCALAR-C-ADDI-RULES-001
summary: "C.ADDI: bystanders, every code, threefold aliasing"
instruction: C.ADDI
origin: avs fill, with the model's results
run: c.addi a0, -12, ->t
expect: {t: [0x95af457932bbe75c]}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x95af457932bbe768}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x95af457932bbe75c, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x955263fc9f7f879f, GLOBAL_PTR: 0x1dfb46d9ec7a1a5f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa4e319659676c0fc, ETEMP_ACR0: 0x8039410d9a19f127, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {t: [0x5eefdaaf3254db0b]}
    run: c.addi t#1, 9, ->t
    expect: {t: [0x5eefdaaf3254db14, 0x5eefdaaf3254db0b]}
  - name: turn 25
    given: {t: [24, 0x3dd85d89eced4710]}
    run: c.addi t#2, 12, ->t
    expect: {t: [0x3dd85d89eced471c, 24, 0x3dd85d89eced4710]}
  - name: turn 26
    given: {t: [24, 25, 0xf057e0371ac59aff]}
    run: c.addi t#3, 15, ->t
    expect: {t: [0xf057e0371ac59b0e, 24, 25, 0xf057e0371ac59aff]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x42d9b5dcbbb29fd4]}
    run: c.addi t#4, -14, ->t
    expect: {t: [0x42d9b5dcbbb29fc6, 24, 25, 26]}
  - name: turn 28
    given: {u: [0x1e82d2ec35a05abd]}
    run: c.addi u#1, -11, ->t
    expect: {t: [0x1e82d2ec35a05ab2]}
  - name: turn 29
    given: {u: [28, 0xa346a005c2f01724]}
    run: c.addi u#2, -8, ->t
    expect: {t: [0xa346a005c2f0171c]}
  - name: turn 30
    given: {u: [28, 29, 0x2b647c3f8c973c9a]}
    run: c.addi u#3, -5, ->t
    expect: {t: [0x2b647c3f8c973c95]}
  - name: turn 31
    given: {u: [28, 29, 30, 0xba9c0cf1bbbacae4]}
    run: c.addi u#4, -2, ->t
    expect: {t: [0xba9c0cf1bbbacae2]}
  - name: turns 0
    given: {sp: 0x372099b5fd5dbc01}
    run: c.addi sp, 1, ->t; c.movr t#1, ->a0
    expect: {a0: 0x372099b5fd5dbc02, t: [0x372099b5fd5dbc02]}
  - name: turns 1 to 2
    given: {a0: 0xbd6ef177befe9a01, a1: 0xfbee3e51f9c39cf7}
    run: c.addi a0, 4, ->t; c.movr t#1, ->sp; c.addi a1, 7, ->t; c.movr t#1, ->a2
    expect: {sp: 0xbd6ef177befe9a05, a2: 0xfbee3e51f9c39cfe, t: [0xfbee3e51f9c39cfe, 0xbd6ef177befe9a05]}
  - name: turns 3 to 6
    given: {a2: 0xe52ac25a6ea73ff5, a3: 0x89142fdd00a721d6, a4: 0x7fe6f26dab82b01d, a5: 0x98671120a996654b}
    run: c.addi a2, 10, ->t; c.movr t#1, ->sp; c.addi a3, 13, ->t; c.movr t#1, ->a0; c.addi a4, -16, ->t; c.movr t#1, ->a1; c.addi a5, -13, ->t; c.movr t#1, ->a6
    expect: {sp: 0xe52ac25a6ea73fff, a0: 0x89142fdd00a721e3, a1: 0x7fe6f26dab82b00d, a6: 0x98671120a996653e, t: [0x98671120a996653e, 0x7fe6f26dab82b00d, 0x89142fdd00a721e3, 0xe52ac25a6ea73fff]}
  - name: turns 7 to 14
    given: {a6: 0xc338a81aa59ecb9c, a7: 0xbf5b418b5d46759d, ra: 0x137c66a6ba54d78f, s0: 0x857cbe2efe291cdc, s1: 0xaff562793aaf966, s2: 0x138bcc489f9d622a, s3: 0xdfceeeb904642202, s4: 0x9e0dc40e1f9ce894}
    run: |
      c.addi a6, -10, ->t
      c.movr t#1, ->sp
      c.addi a7, -7, ->t
      c.movr t#1, ->a0
      c.addi ra, -4, ->t
      c.movr t#1, ->a1
      c.addi s0, -1, ->t
      c.movr t#1, ->a2
      c.addi s1, 2, ->t
      c.movr t#1, ->a3
      c.addi s2, 5, ->t
      c.movr t#1, ->a4
      c.addi s3, 8, ->t
      c.movr t#1, ->a5
      c.addi s4, 11, ->t
      c.movr t#1, ->s5
    expect: {sp: 0xc338a81aa59ecb92, a0: 0xbf5b418b5d467596, a1: 0x137c66a6ba54d78b, a2: 0x857cbe2efe291cdb, a3: 0xaff562793aaf968, a4: 0x138bcc489f9d622f, a5: 0xdfceeeb90464220a, s5: 0x9e0dc40e1f9ce89f, t: [0x9e0dc40e1f9ce89f, 0xdfceeeb90464220a, 0x138bcc489f9d622f, 0xaff562793aaf968]}
  - name: turns 15 to 22
    given: {s5: 0xe43dd57354882d7, s6: 0xd0303c3da8b62922, s7: 0x3053da5ec8eeca2f, s8: 0x60ea83920a220443, x0: 0x5f38476532fc0ce9, x1: 0xe8d3bd9be7bdaf2a, x2: 0xa0877a1e9cfb8118, x3: 0x1df75a7f572c2bc1}
    run: |
      c.addi s5, 14, ->t
      c.movr t#1, ->sp
      c.addi s6, -15, ->t
      c.movr t#1, ->a0
      c.addi s7, -12, ->t
      c.movr t#1, ->a1
      c.addi s8, -9, ->t
      c.movr t#1, ->a2
      c.addi x0, -6, ->t
      c.movr t#1, ->a3
      c.addi x1, -3, ->t
      c.movr t#1, ->a4
      c.addi x2, 0, ->t
      c.movr t#1, ->a5
      c.addi x3, 3, ->t
      c.movr t#1, ->a6
    expect: {sp: 0xe43dd57354882e5, a0: 0xd0303c3da8b62913, a1: 0x3053da5ec8eeca23, a2: 0x60ea83920a22043a, a3: 0x5f38476532fc0ce3, a4: 0xe8d3bd9be7bdaf27, a5: 0xa0877a1e9cfb8118, a6: 0x1df75a7f572c2bc4, t: [0x1df75a7f572c2bc4, 0xa0877a1e9cfb8118, 0xe8d3bd9be7bdaf27, 0x5f38476532fc0ce3]}
  - name: turns 23
    given: {sp: 0xb3963edb2040fbb5}
    run: c.addi sp, 6, ->t; c.movr t#1, ->a0
    expect: {a0: 0xb3963edb2040fbbb, t: [0xb3963edb2040fbbb]}
