id: AVS-SCALAR-C-ADDI-RULES-001
summary: "C.ADDI: bystanders, every code"
instruction: C.ADDI
origin: avs fill, with the model's results
run: c.addi a0, -12, ->t
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x95af457932bbe768}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x95af457932bbe75c, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x955263fc9f7f879f, GLOBAL_PTR: 0x1dfb46d9ec7a1a5f}}
    expect: {t: [0x95af457932bbe75c]}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa4e319659676c0fc, ETEMP_ACR0: 0x8039410d9a19f127, EBARG_TPC_ACR0: 0}}
    expect: {t: [0x95af457932bbe75c]}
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
    run: c.addi zero, 1, ->t; c.movr t#1, ->sp
    expect: {sp: 1, t: [1]}
  - name: turns 1
    given: {sp: 0xbd6ef177befe9a01}
    run: c.addi sp, 4, ->t; c.movr t#1, ->a0
    expect: {a0: 0xbd6ef177befe9a05, t: [0xbd6ef177befe9a05]}
  - name: turns 2 to 3
    given: {a0: 0xfbee3e51f9c39cf7, a1: 0xe52ac25a6ea73ff5}
    run: c.addi a0, 7, ->t; c.movr t#1, ->sp; c.addi a1, 10, ->t; c.movr t#1, ->a2
    expect: {sp: 0xfbee3e51f9c39cfe, a2: 0xe52ac25a6ea73fff, t: [0xe52ac25a6ea73fff, 0xfbee3e51f9c39cfe]}
  - name: turns 4 to 7
    given: {a2: 0x89142fdd00a721d6, a3: 0x7fe6f26dab82b01d, a4: 0x98671120a996654b, a5: 0xc338a81aa59ecb9c}
    run: |
      c.addi a2, 13, ->t
      c.movr t#1, ->sp
      c.addi a3, -16, ->t
      c.movr t#1, ->a0
      c.addi a4, -13, ->t
      c.movr t#1, ->a1
      c.addi a5, -10, ->t
      c.movr t#1, ->a6
    expect: {sp: 0x89142fdd00a721e3, a0: 0x7fe6f26dab82b00d, a1: 0x98671120a996653e, a6: 0xc338a81aa59ecb92, t: [0xc338a81aa59ecb92, 0x98671120a996653e, 0x7fe6f26dab82b00d, 0x89142fdd00a721e3]}
  - name: turns 8 to 15
    given: {a6: 0xbf5b418b5d46759d, a7: 0x137c66a6ba54d78f, ra: 0x857cbe2efe291cdc, s0: 0xaff562793aaf966, s1: 0x138bcc489f9d622a, s2: 0xdfceeeb904642202, s3: 0x9e0dc40e1f9ce894, s4: 0xe43dd57354882d7}
    run: |
      c.addi a6, -7, ->t
      c.movr t#1, ->sp
      c.addi a7, -4, ->t
      c.movr t#1, ->a0
      c.addi ra, -1, ->t
      c.movr t#1, ->a1
      c.addi s0, 2, ->t
      c.movr t#1, ->a2
      c.addi s1, 5, ->t
      c.movr t#1, ->a3
      c.addi s2, 8, ->t
      c.movr t#1, ->a4
      c.addi s3, 11, ->t
      c.movr t#1, ->a5
      c.addi s4, 14, ->t
      c.movr t#1, ->s5
    expect: {sp: 0xbf5b418b5d467596, a0: 0x137c66a6ba54d78b, a1: 0x857cbe2efe291cdb, a2: 0xaff562793aaf968, a3: 0x138bcc489f9d622f, a4: 0xdfceeeb90464220a, a5: 0x9e0dc40e1f9ce89f, s5: 0xe43dd57354882e5, t: [0xe43dd57354882e5, 0x9e0dc40e1f9ce89f, 0xdfceeeb90464220a, 0x138bcc489f9d622f]}
  - name: turns 16 to 23
    given: {s5: 0xd0303c3da8b62922, s6: 0x3053da5ec8eeca2f, s7: 0x60ea83920a220443, s8: 0x5f38476532fc0ce9, x0: 0xe8d3bd9be7bdaf2a, x1: 0xa0877a1e9cfb8118, x2: 0x1df75a7f572c2bc1, x3: 0xb3963edb2040fbb5}
    run: |
      c.addi s5, -15, ->t
      c.movr t#1, ->sp
      c.addi s6, -12, ->t
      c.movr t#1, ->a0
      c.addi s7, -9, ->t
      c.movr t#1, ->a1
      c.addi s8, -6, ->t
      c.movr t#1, ->a2
      c.addi x0, -3, ->t
      c.movr t#1, ->a3
      c.addi x1, 0, ->t
      c.movr t#1, ->a4
      c.addi x2, 3, ->t
      c.movr t#1, ->a5
      c.addi x3, 6, ->t
      c.movr t#1, ->a6
    expect: {sp: 0xd0303c3da8b62913, a0: 0x3053da5ec8eeca23, a1: 0x60ea83920a22043a, a2: 0x5f38476532fc0ce3, a3: 0xe8d3bd9be7bdaf27, a4: 0xa0877a1e9cfb8118, a5: 0x1df75a7f572c2bc4, a6: 0xb3963edb2040fbbb, t: [0xb3963edb2040fbbb, 0x1df75a7f572c2bc4, 0xa0877a1e9cfb8118, 0xe8d3bd9be7bdaf27]}
