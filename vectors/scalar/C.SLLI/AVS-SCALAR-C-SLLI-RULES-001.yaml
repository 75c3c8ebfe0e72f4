id: AVS-SCALAR-C-SLLI-RULES-001
summary: "C.SLLI: bystanders, every code, aliasing, threefold aliasing, nowhere"
instruction: C.SLLI
origin: avs fill, with the model's results
run: c.slli t#1, 0, ->t
expect: {t: [0xa84d37b1420cbb19, 0xa84d37b1420cbb19]}
cases:
- rule: What the instruction does not name stays as it is
  given: {t: [0xa84d37b1420cbb19]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0xa84d37b1420cbb19, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0xa84d37b1420cbb19, 0xa84d37b1420cbb19, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9d0026d15ee7ae1a, GLOBAL_PTR: 0xaf9b4715c52e7572}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8f419295b2cade60, ETEMP_ACR0: 0x5a19648d1133aded, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa4909405908f8bc7, a1: 0x5bafeeef037db075, a3: 0xb3290d08bd28b2fb, a5: 0xa14eb91533358d83, a7: 0xcc12e1077660fb93, s0: 0x9985122ba8c5641e, s2: 0xa70e92a7896d929b, s4: 0x2d0a2b4463435671, s6: 0x4c373c6f23f9a561, s8: 0x78f44380eeb7819f, x1: 0xcdd41ca6c8ec4b72}
    run: |
      c.movr sp, ->t
      c.slli t#1, 0, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.slli t#1, 1, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.slli t#1, 2, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.slli t#1, 3, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.slli t#1, 4, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.slli t#1, 5, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.slli t#1, 6, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.slli t#1, 7, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.slli t#1, 8, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.slli t#1, 9, ->t
      c.movr t#1, ->x0
      c.movr x1, ->t
      c.slli t#1, 10, ->t
      c.movr t#1, ->x2
    expect: {a0: 0xa4909405908f8bc7, a2: 0xb75fddde06fb60ea, a4: 0xcca43422f4a2cbec, a6: 0xa75c8a999ac6c18, ra: 0xc12e1077660fb930, s1: 0x30a2457518ac83c0, s3: 0xc3a4a9e25b64a6c0, s5: 0x8515a231a1ab3880, s7: 0x373c6f23f9a56100, x0: 0xe88701dd6f033e00, x2: 0x50729b23b12dc800, t: [0x50729b23b12dc800, 0xcdd41ca6c8ec4b72, 0xe88701dd6f033e00, 0x78f44380eeb7819f]}
  - name: turns 11 to 21
    given: {sp: 0xc2d707b7f71edb78, a1: 0x23379132ea7e03d3, a3: 0x892867fbe1b01590, a5: 0x5569db8e70a1a40c, a7: 0x907f070f00d6cd0b, s0: 0xf2952c0ea18a3aed, s2: 0x31d63ee2e1c29796, s4: 0x846bf3ea4b1231ff, s6: 0xbcb442254ebd29a, s8: 0x7b555df9fd57920f, x1: 0x53bc0c6b1523d890}
    run: |
      c.movr sp, ->t
      c.slli t#1, 11, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.slli t#1, 12, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.slli t#1, 13, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.slli t#1, 14, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.slli t#1, 15, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.slli t#1, 16, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.slli t#1, 17, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.slli t#1, 18, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.slli t#1, 19, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.slli t#1, 20, ->t
      c.movr t#1, ->x0
      c.movr x1, ->t
      c.slli t#1, 21, ->t
      c.movr t#1, ->x2
    expect: {a0: 0xb83dbfb8f6dbc000, a2: 0x79132ea7e03d3000, a4: 0xcff7c3602b20000, a6: 0x76e39c2869030000, ra: 0x8387806b66858000, s1: 0x2c0ea18a3aed0000, s3: 0x7dc5c3852f2c0000, s5: 0xcfa92c48c7fc0000, s7: 0x2112a75e94d00000, x0: 0xdf9fd57920f00000, x2: 0x8d62a47b12000000, t: [0x8d62a47b12000000, 0x53bc0c6b1523d890, 0xdf9fd57920f00000, 0x7b555df9fd57920f]}
  - name: turns 22 to 31
    given: {sp: 0x7b40742f6b1d2ef8, a1: 0xc8627373ccc96500, a3: 0x4ce77007ca1b20c8, a5: 0xe320967f7fbc328d, a7: 0xa3ab42905980c464, s0: 0x8a2fc67abe9f006e, s2: 0x2a1f42737746b135, s4: 0x3cab0ab90bad7d6f, s6: 0xbda8ce4ebd143ffe, s8: 0x23a9b677e7dc15fb}
    run: |
      c.movr sp, ->t
      c.slli t#1, 22, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.slli t#1, 23, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.slli t#1, 24, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.slli t#1, 25, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.slli t#1, 26, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.slli t#1, 27, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.slli t#1, 28, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.slli t#1, 29, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.slli t#1, 30, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.slli t#1, 31, ->t
      c.movr t#1, ->x0
    expect: {a0: 0xbdac74bbe000000, a2: 0xb9e664b280000000, a4: 0x7ca1b20c8000000, a6: 0xfeff78651a000000, ra: 0x4166031190000000, s1: 0xd5f4f80370000000, s3: 0x37746b1350000000, s5: 0x2175afade0000000, s7: 0xaf450fff80000000, x0: 0xf3ee0afd80000000, t: [0xf3ee0afd80000000, 0x23a9b677e7dc15fb, 0xaf450fff80000000, 0xbda8ce4ebd143ffe]}
