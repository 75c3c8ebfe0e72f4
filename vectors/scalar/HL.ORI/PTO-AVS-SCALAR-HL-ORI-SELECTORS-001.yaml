id: PTO-AVS-SCALAR-HL-ORI-SELECTORS-001
summary: "HL.ORI: routing, own queue, aliasing, nowhere, every code"
instruction: HL.ORI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x758cd0ad6919de8b], u: [28, 29, 30, 31]}
    run: hl.ori t#4, 0x4de627, ->u
    expect: {u: [0x758cd0ad695dfeaf, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xae567ff7e4a31c48]}
    run: hl.ori u#4, 0x7581fa, ->t
    expect: {t: [0xae567ff7e4f79dfa, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1323d9e58a08b537]}
    run: hl.ori u#1, -0x2fde6e, ->u
    expect: {u: [0xffffffffffd8b5b7, 0x1323d9e58a08b537]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xfa89fd5efb1331ae]}
    run: "(hl.ori t#1, -0x414c53, ->t)*2"
    expect: {t: [0xffffffffffbfb3af, 0xffffffffffbfb3af, 0xfa89fd5efb1331ae]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x487cd021e5fe2456]}
    run: hl.ori t#4, 0x185116, ->t
    expect: {t: [0x487cd021e5fe7556, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x62f4958f4146db89]}
    run: "(hl.ori u#1, -0x47319b, ->u)*2"
    expect: {u: [0xfffffffffffedfed, 0xfffffffffffedfed, 0x62f4958f4146db89]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7a788b63b8ef44a7]}
    run: hl.ori u#4, -0x78aadc, ->u
    expect: {u: [0xffffffffffef55a7, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xada46e5db2acc7d}
    run: hl.ori x3, 0x418792, ->x3
    expect: {x3: 0xada46e5db6bcfff}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.ori zero, -0x6ff40c, ->a0
    expect: {a0: 0xffffffffff900bf4}
  - name: RegDst is zero
    given: {a0: 0xff9456710c5b4596}
    run: hl.ori a0, 0x3869fc, ->zero
  - name: discard codes
    given: {a0: 0x592182f491227878, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.ori a0, 0x51102d, ->discard29
      hl.ori a0, 0x51102d, ->discard24
      hl.ori a0, 0x51102d, ->discard28
      hl.ori a0, 0x51102d, ->discard25
      hl.ori a0, 0x51102d, ->discard27
      hl.ori a0, 0x51102d, ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x521335d3d5071ff8, a0: 0xbcb5fef384c07177, a1: 0xa04c9f2dc4deed2d, a2: 0x83c89f3e20fe442e, a3: 0x67f0e8767238575a, a4: 0x26c1cc0fbdce47fd, a5: 0xb86dd59d2d3e565e, a6: 0x1ba56bf3e3d0ae0d, a7: 0xe47dd0cb5276f2a7, ra: 0x9a47f39b5203b43b, s0: 0x1ba2fab0fcdd8513}
    run: |
      hl.ori sp, -0x5f35b2, ->s2
      hl.ori a0, 0, ->s3
      hl.ori a1, 1, ->s4
      hl.ori a2, -1, ->s5
      hl.ori a3, 0x7fffff, ->s6
      hl.ori a4, -0x800000, ->s7
      hl.ori a5, 0x6d950e, ->s8
      hl.ori a6, 0x6d2392, ->x0
      hl.ori a7, -0x62906f, ->x1
      hl.ori ra, -0x6324d8, ->x2
      hl.ori s0, 0x1f139c, ->x3
    expect: {s2: 0xffffffffffa7dffe, s3: 0xbcb5fef384c07177, s4: 0xa04c9f2dc4deed2d, s5: -1, s6: 0x67f0e876727fffff, s7: 0xffffffffffce47fd, s8: 0xb86dd59d2d7fd75e, x0: 0x1ba56bf3e3fdaf9f, x1: -73, x2: 0xffffffffff9fff3b, x3: 0x1ba2fab0fcdf979f}
  - name: turns 11 to 21
    given: {s1: 0x87d61b8edfd06af8, s2: 0xfa21fbc9ff62607d, s3: 0xb43e705eac742b57, s4: 0x9ea0f2758508bb31, s5: 0xf1c77fce8513ce47, s6: 0xd20249cf283a1a8a, s7: 0xb3747efb16797576, s8: 0x2702facbfb5d93f9, x0: 0x589abdcc23b27b98, x1: 0xabca844d91799ab8, x2: 0x798a76b6b7004b6d}
    run: |
      hl.ori s1, -0x4278a9, ->sp
      hl.ori s2, 0x6cf169, ->a0
      hl.ori s3, -0x1b93ef, ->a1
      hl.ori s4, -0xd4c26, ->a2
      hl.ori s5, -0x30ca04, ->a3
      hl.ori s6, 0xb905d, ->a4
      hl.ori s7, 0x55ba96, ->a5
      hl.ori s8, 0x6474b9, ->a6
      hl.ori x0, 0x2edd55, ->a7
      hl.ori x1, -0x7dccb1, ->ra
      hl.ori x2, -0x79e967, ->s0
    expect: {sp: 0xfffffffffffdefff, a0: 0xfa21fbc9ff6ef17d, a1: 0xfffffffffff46f57, a2: 0xfffffffffffabbfb, a3: 0xffffffffffdfffff, a4: 0xd20249cf283b9adf, a5: 0xb3747efb167dfff6, a6: 0x2702facbfb7df7f9, a7: 0x589abdcc23beffdd, ra: 0xfffffffffffbbbff, s0: 0xffffffffff865ffd}
  - name: turns 22 to 31
    given: {sp: 0x92c80d973a686d7, x3: 0x365d3ff60bba40b4, t: [0x2c7c459de84a2762, 0xffe007ceea0fd563, 0xedab187eb3ebf058, 0x931342356b9421ff], u: [0x5a6116163aa4a1ae, 0x362a74bf8ebcca3f, 0x5f827701f5aa8abd, 0xc257e963a30c6f2a]}
    run: |
      hl.ori x3, -0x6b6efe, ->s1
      hl.ori sp, 0x614896, ->s2
      hl.ori t#1, -0x7e9d8c, ->s3
      hl.ori t#2, 0x5f072b, ->s4
      hl.ori t#3, -0x348678, ->s5
      hl.ori t#4, -0x79ec4f, ->s6
      hl.ori u#1, -0x3ff27c, ->s7
      hl.ori u#2, -0x4eda43, ->s8
      hl.ori u#3, 0x28806e, ->x0
      hl.ori u#4, -0x71d531, ->x1
    expect: {s1: 0xffffffffffbed1b6, s2: 0x92c80d973e7ced7, s3: 0xffffffffffcb6776, s4: 0xffe007ceea5fd76b, s5: 0xffffffffffebf9d8, s6: 0xffffffffff9633ff, s7: 0xffffffffffe4adae, s8: 0xffffffffffbdefbf, x0: 0x5f827701f5aa8aff, x1: 0xffffffffff8e6fef}
