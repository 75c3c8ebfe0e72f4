id: AVS-SCALAR-XOR-RULES-001
summary: "XOR: bystanders, every code, threefold aliasing"
instruction: XOR
origin: avs fill, with the model's results
run: xor a0, a1<<15, ->a2
expect: {a2: 0xb5b31388332c64cc}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7196008214c564cc, a1: 0x68a3884a26144fd2, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc1c832c64a2bc169, GLOBAL_PTR: 0xe92bf57868d12ea4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x830db2f120109287, ETEMP_ACR0: 0x7ca32f77514513c9, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x87d5a0c3c5ffb4c0, a0: 0x895b543aee4059ea, a1: 0xd78584db4fee843e, a2: 0xf81a731d2c68f20d, a3: 0xe8021eae4f92f2c1, a4: 0x2d0d278b6505ab46, a5: 0xe382663e610d14ec, a7: 0x788e333b556f55dd, ra: 0x9f3fa3de3d7b628e, s0: 0x436a93d9dd94a6ff, s1: 0xec6360a86ed306e4, s2: 0xc839549d668fb3df, s3: 0xf84ea1c20f3d0ca4, s4: 0x43476cb4c6f60044}
    run: |
      xor sp, a7.not<<3, ->s6
      xor a0, ra<<10, ->s7
      xor a1, s0.sw<<17, ->s8
      xor a2, s1.uw<<24, ->x0
      xor a3, s2.not<<31, ->x1
      xor a4, s3<<6, ->x2
      xor a5, s4.sw<<13, ->x3
    expect: {s6: 0xbc5bc6e6917ae5d0, s7: 0x77d42ccf03ca61ea, s8: 0x287a3ff20210843e, x0: 0xf874a01bc868f20d, x1: 0xa4ba38be4f92f2c1, x2: 0x3ea55708aa468246, x3: 0x1c7d9ee0a10594ec}
  - name: turns 7 to 13
    given: {a6: 0x24b1968a89e7e168, a7: 0xcbc9ce3f39f423a1, ra: 0x6e1338945cf0e8e6, s0: 0xa7ac98d0d2b18647, s1: 0x5e946d5348c762a7, s2: 0x52da3f15db7fc7e5, s3: 0x61e9e98adba86bfa, s5: 0xb750061e5b374d06, s6: 0x83316e7bd7e33e7f, s7: 0x6da7ee8529d7b29c, s8: 0x605f606066858a5, x0: 0xf448a1c3f5693145, x1: 0x8ee8a758c38ffa92, x2: 0x3e2df8156c050bcd}
    run: |
      xor a6, s5.uw<<20, ->sp
      xor a7, s6.not<<27, ->a0
      xor ra, s7<<2, ->a1
      xor s0, s8.sw<<9, ->a2
      xor s1, x0.uw<<16, ->a3
      xor s2, x1.not<<23, ->a4
      xor s3, x2<<30, ->a5
    expect: {sp: 0x24b425fe5987e168, a0: 0xea89283339f423a1, a1: 0xd88c8280fbae2296, a2: 0xa7ac98dc0200cc47, a3: 0x5e94983a798262a7, a4: 0x14407176dffc7e5, a5: 0x3ae8ab799ba86bfa}
  - name: turns 14 to 20
    given: {sp: 0xec9298c992a737bb, a0: 0x75465c726e1392cd, a1: 0x7e77ad5e3fed5623, a2: 0xad139ba3467b6de0, a3: 0xa69a1fe8d9addc6c, a4: 0xc66b29e8d91dffbd, s4: 0x7db0fba9dadd522c, s5: 0xcb2ed4c4d6372996, s6: 0x7c240243b42845a3, s7: 0x95949acc83f3a35e, s8: 0xec9c6bf1c502f785, x0: 0xbcd853365d847630, x1: 0xdc62aed30df6aeef, x3: 0x1cde6a24f52c1f35}
    run: |
      xor s4, x3.sw<<5, ->a6
      xor s5, sp.uw<<12, ->a7
      xor s6, a0.not<<19, ->ra
      xor s7, a1<<26, ->s0
      xor s8, a2.sw<<1, ->s1
      xor x0, a3.uw<<8, ->s2
      xor x1, a4.not<<15, ->s3
    expect: {a6: 0x824f04577f5eb48c, a7: 0xcb2eddeea54c9996, ra: 0x60488d20ddb845a3, s0: 0xed6b2f940ff3a35e, s1: 0xec9c6bf149f42c45, s2: 0xbcd853eff0581a30, s3: 0xb7693da20dd7aeef}
  - name: turns 21 to 24
    given: {sp: 0xf888a28613f4dd4a, a5: 0xf017510e7498b7d5, a6: 0x488833a5a2247a3d, a7: 0xadb0bc4616c720c9, x2: 0x9dfda6701f681a8c, x3: 0xbe0f0985189c58c, t: [0x421baefb116f97cd, 0x222d70ca6229aae8]}
    run: xor x2, a5<<22, ->s4; xor x3, a6.sw<<29, ->s5; xor sp, a7.uw<<4, ->s6; xor t#1, t#2.not<<11, ->s7
    expect: {s4: 0xde60805dea281a8c, s5: 0xffa47fdff189c58c, s6: 0xf888a2877f86d1da, s7: 0xd6620215a3c72fcd}
  - name: turns 25
    given: {t: [24, 0x5d33e8ad0b051c0b, 0x5d63ebffc5046563]}
    run: xor t#2, t#3<<18, ->s8
    expect: {s8: 0xf2ccfcbc9e891c0b}
  - name: turns 26
    given: {t: [24, 25, 0x897fca51883c9951, 0xcffd34b31f1a35ab]}
    run: xor t#3, t#4.sw<<25, ->x0
    expect: {x0: 0x8941fe3ade3c9951}
  - name: turns 27
    given: {t: [24, 25, 26, 0x1a4a8f3c58f405bd], u: [0x47df57c76133170b]}
    run: xor t#4, u#1.uw, ->x1
    expect: {x1: 0x1a4a8f3c39c712b6}
  - name: turns 28
    given: {u: [0x5ae7a33f31951475, 0xd96f287cb63864a2]}
    run: xor u#1, u#2.not<<7, ->x2
    expect: {x2: 0x128c629bd258baf5}
  - name: turns 29
    given: {u: [28, 0x84fb673cc2d59374, 0x53c2437a49c5c500]}
    run: xor u#2, u#3<<14, ->x3
    expect: {x3: 0x1425f54db3959374}
  - name: turns 30
    given: {u: [28, 29, 0x344b5e0067598022, 0x25d152e5d0dd5de7]}
    run: xor u#3, u#4.sw<<21, ->sp
    expect: {sp: 0xcbb145abdbb98022}
  - name: turns 31
    given: {t: [0xea51905a93061366], u: [28, 29, 30, 0x84c02e34ab03d887]}
    run: xor u#4, t#1.uw<<28, ->a0
    expect: {a0: 0x8df04f02cb03d887}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x22345707d9f37cb}
    run: xor x3, x3<<5, ->x3
    expect: {x3: 0x464beb7fce79ceab}
