id: PTO-AVS-AGU-HL-SW-PR-BOUND-001
summary: "HL.SW.PR: offsets, crossings, last places"
instruction: HL.SW.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.pr a0, [a1, a2<<2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x4b51cd34aa301e37, a0: 0xaaeb6959b7f6d754, a1: 0x554525a992024ccf, a3: 0x5f2cfc8956914891, a4: 0xcb7b3562bdd55038, a5: 0x8d2132a7508aad55, a7: 0x3b63fd2e47b2eb5b, ra: 0x10e76c248, s0: 0x6bcca4d3bc6251bf, s2: 0x553a415a42982836, s3: 0xfffffffe2574b470, s4: 0x92a5df6376a2d522, s6: 0xa7ed911e571a32cd, s7: 0xfffffffd645a91ec, s8: 0x6557e8ba6e95d32, memory: {0x58c: 3755262f, 0x6b4: 034b8e58, 0x8f8: 176f0fb6, 0x944: c161e09a, 0xa90: 05a2f2f2}}
    run: |
      hl.sw.pr sp, [a0, a1<<2], ->a2
      hl.sw.pr a3, [a4, a5<<2], ->a6
      hl.sw.pr a7, [ra, s0.sw<<2], ->s1
      hl.sw.pr s2, [s3, s4.sw<<2], ->s5
      hl.sw.pr s6, [s7, s8.uw<<2], ->x0
    expect: {a2: 0xa90, a6: 0x58c, s1: 0x944, s5: 0x8f8, x0: 0x6b4, memory: {0x58c: 91489156, 0x6b4: cd321a57, 0x8f8: 36289842, 0x944: 5bebb247, 0xa90: 371e30aa}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x3ec158adc3b4de62, a0: 0xfffffffeab607a6c, a1: 0xb1e878895527e41e, a3: 0x8fd6337dee81c0c7, a4: 0x1eb5105ea74526dc, a5: 0x7ad4417a9d14722, a7: 0x25e636054ce474d9, ra: 0x1bafdaa55af796e4, s0: 0xc6ebf6a956bde497, memory: {0x488: c78e72ba, 0xa54: 59baa309, 0xae4: b90d7a05}}
    run: hl.sw.pr sp, [a0, a1.uw<<2], ->a2; hl.sw.pr a3, [a4, a5.neg<<2], ->a6; hl.sw.pr a7, [ra, s0.neg<<2], ->s1
    expect: {a2: 0xae4, a6: 0xa54, s1: 0x488, memory: {0x488: d974e44c, 0xa54: c7c081ee, 0xae4: 62deb4c3}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0xe22edf7cb6f14fab, a1: 0x53c, memory: {0x540: 5de1d171}}
    expect: {a3: 0x540, memory: {0x540: ab4ff1b6}}
  - name: down across a line
    given: {a0: 0x4fdf0448c563cb1d, a1: 0xa80, a2: -1, memory: {0xa7c: 1d3bc179}}
    expect: {a3: 0xa7c, memory: {0xa7d: cb63c5}}
  - name: up across a page
    given: {a0: 0xd24a8c111dca10c3, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: bfc51a08}}
    expect: {a3: 0x5000, memory: {0x5000: c310ca1d}}
  - name: down across a page
    given: {a0: 0x3353c142aa4f876c, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xeffc: e11ba66a}}
    expect: {a3: 0xeffc, memory: {0xeffc: 6c874faa}}
  - name: up past the top
    given: {a0: 0x4880c8e3f1a2e0, a1: -4, a2: 2, memory: {0x4: 2f03ee2d}}
    expect: {a3: 4, memory: {0x4: e0a2f1e3}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbd9789a3700128c8, a1: 0x1018, a2: -7, memory: {0xffc: b738c23d}}
    expect: {a3: 0xffc, memory: {0xffc: c8280170}}
  - name: the end of an application's memory
    given: {a0: 0x15f33288f02bee5c, a1: 0xc2c, a2: -12, ring: 8, memory: {0xbfc: b515a585}}
    expect: {a3: 0xbfc, memory: {0xbfc: 5cee2bf0}}
