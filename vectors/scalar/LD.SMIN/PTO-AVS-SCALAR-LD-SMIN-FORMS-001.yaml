id: PTO-AVS-SCALAR-LD-SMIN-FORMS-001
summary: "LD.SMIN: routing, aliasing, nowhere, every code"
instruction: LD.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xaf0], u: [28, 29, 30, 0x4cd348a5e5b4b820], memory: {0xaf0: 118c4149df85f479}}
    run: ld.smin.aq [t#4], u#4, ->u
    expect: {u: [0x79f485df49418c11, 28, 29, 30], memory: {0xaf0: 20b8b4e5a548d34c}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x58eb283c85846cf4], u: [28, 29, 30, 0xaf0], memory: {0xaf0: 3ac61a81eb47d460}}
    run: ld.smin.aqrlf [u#4], t#4, ->t
    expect: {t: [0x60d447eb811ac63a, 24, 25, 26], memory: {0xaf0: f46c84853c28eb58}}
  - name: U to U
    given: {u: [0x820, 0x4cfd90af4ac1da3c], memory: {0x820: a325e7738dc6c96f}}
    run: ld.smin.aqf [u#1], u#2, ->u
    expect: {u: [0x6fc9c68d73e725a3, 0x820, 0x4cfd90af4ac1da3c], memory: {0x820: 3cdac14aaf90fd4c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x72b5fdc31ed639f7, x3: 0x728, memory: {0x728: 90d1a2c868197a7c}}
    run: ld.smin.rl [x3], a0, ->x3
    expect: {x3: 0x7c7a1968c8a2d190, memory: {0x728: f739d61ec3fdb572}}
  - name: RegDst is SrcR
    given: {a0: 0x590, x3: 0x59dd8744e6543fad, memory: {0x590: 6cbde002e2758e6b}}
    run: ld.smin.rlf [a0], x3, ->x3
    expect: {x3: 0x6b8e75e202e0bd6c, memory: {0x590: ad3f54e64487dd59}}
  - name: one register in every source
    given: {a0: -91, x3: 0x950, memory: {0x950: a584b16c2ce69c5d}}
    run: ld.smin.rlf [x3], x3, ->a0
    expect: {a0: 0x5d9ce62c6cb184a5, memory: {0x950: 5009000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4fcf25b663b48ff8, memory: {0x0: f5d62b44cfeef05d}}
    run: ld.smin.aq [zero], a0, ->a1
    expect: {a1: 0x5df0eecf442bd6f5, memory: {0x0: f88fb463b625cf4f}}
  - name: SrcR is zero
    given: {a0: 0x860, memory: {0x860: c4a083facf668653}}
    run: ld.smin.aq [a0], zero, ->a1
    expect: {a1: 0x538666cffa83a0c4, memory: {0x860: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x7e0, a1: 0x651663b403001152, memory: {0x7e0: fc59b224cf168065}}
    run: ld.smin.aqrlf [a0], a1, ->zero
    expect: {memory: {0x7e0: 52110003b46316}}
  - name: discard codes
    given: {a0: 0xa40, a1: 0x5e9171bddd2f0fe8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa40: 5e92bbbc84cdc55e}}
    run: |
      ld.smin.aqrl [a0], a1, ->discard29
      ld.smin.aqrl [a0], a1, ->discard26
      ld.smin.aqrl [a0], a1, ->discard25
      ld.smin.aqrl [a0], a1, ->discard28
      ld.smin.aqrl [a0], a1, ->discard24
      ld.smin.aqrl [a0], a1, ->discard27
    expect: {memory: {0xa40: e80f2fddbd7191}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x698, a0: 0x638, a1: 0x4c0, a2: 0x890, a3: 0x680, a4: 0x568, a5: 0x6c8, a7: 0x4032be5e29e1b75b, ra: 0x63794b83f5d2fce0, s0: 0x5680269f2e1ba43d, s1: 0x6d818b0b5d30ad53, s2: 0x6a9b5a31789a240c, s3: 0x5fc9f445356a0a64, s4: 0x4a2c27d6846cb571, memory: {0x4c0: 280aadaf456a5c69, 0x568: 70fee9474090196c, 0x638: 1f974737def08765, 0x680: ca4515efe6d5d077, 0x698: d2bec6461a99f948, 0x6c8: 21c5fe99c73e0b63, 0x890: 9f22a60eb13a416e}}
    run: |
      ld.smin.aqf [sp], a7, ->s6
      ld.smin.rl [a0], ra, ->s7
      ld.smin.aqf [a1], s0, ->s8
      ld.smin.rl [a2], s1, ->x0
      ld.smin.aqf [a3], s2, ->x1
      ld.smin.rl [a4], s3, ->x2
      ld.smin.aqf [a5], s4, ->x3
    expect: {s6: 0x48f9991a46c6bed2, s7: 0x6587f0de3747971f, s8: 0x695c6a45afad0a28, x0: 0x6e413ab10ea6229f, x1: 0x77d0d5e6ef1545ca, x2: 0x6c19904047e9fe70, x3: 0x630b3ec799fec521, memory: {0x4c0: 3da41b2e9f268056, 0x568: 640a6a3545f4c95f, 0x638: e0fcd2f5834b7963, 0x680: 0c249a78315a9b6a, 0x698: 5bb7e1295ebe3240, 0x6c8: 71b56c84d6272c4a, 0x890: 53ad305d0b8b816d}}
  - name: turns 7 to 13
    given: {a6: 0x590, a7: 0x9c0, ra: 0x858, s0: 0x500, s1: 0xaf8, s2: 0x5f8, s3: 0x6d0, s5: 0x58a2e546da8dcdfd, s6: 0x78768ae9661526d0, s7: 0x419f2d3426b04e21, s8: 0x4e99084d28d7c8b3, x0: 0x4f6ee40d7608725d, x1: 0x615f24166ce81e9f, x2: 0x44b901237c30487a, memory: {0x500: 471a57abc87ce651, 0x590: 6f48d7c7fac71365, 0x5f8: 8b054f0203453566, 0x6d0: eb07476eb3702b5b, 0x858: 9a23bcb6fbea0a54, 0x9c0: 39fcdc9971adbf7a, 0xaf8: bbcbf428fc784260}}
    run: |
      ld.smin.rl [a6], s5, ->sp
      ld.smin.aqf [a7], s6, ->a0
      ld.smin.rl [ra], s7, ->a1
      ld.smin.aqf [s0], s8, ->a2
      ld.smin.rl [s1], x0, ->a3
      ld.smin.aqf [s2], x1, ->a4
      ld.smin.rl [s3], x2, ->a5
    expect: {sp: 0x6513c7fac7d7486f, a0: 0x7abfad7199dcfc39, a1: 0x540aeafbb6bc239a, a2: 0x51e67cc8ab571a47, a3: 0x604278fc28f4cbbb, a4: 0x66354503024f058b, a5: 0x5b2b70b36e4707eb, memory: {0x500: b3c8d7284d08994e, 0x590: fdcd8dda46e5a258, 0x5f8: 9f1ee86c16245f61, 0x6d0: 7a48307c2301b944, 0x858: 214eb026342d9f41, 0x9c0: d0261566e98a7678, 0xaf8: 5d7208760de46e4f}}
  - name: turns 14 to 20
    given: {sp: 0x4a129c5b45d14b11, a0: 0x55d66edf92c38822, a1: 0x53a50f1786618589, a2: 0x603fc21d7560e47f, a3: 0x5931ea4b59aa4782, a4: 0x5783ca8b406e7e1b, s4: 0x798, s5: 0x5c0, s6: 0x5e8, s7: 0xa38, s8: 0x750, x0: 0x7e8, x1: 0x490, x3: 0x58bea1fec8cc423a, memory: {0x490: b2a135b130ee2261, 0x5c0: 7e0205ed3434e560, 0x5e8: 1529bf4e0a2a3d5d, 0x750: bb6ca99e7e5b6762, 0x798: 2f2e0d4f90af0663, 0x7e8: 982d3b046cb2405a, 0xa38: f921c3760e679574}}
    run: |
      ld.smin.aqf [s4], x3, ->a6
      ld.smin.rl [s5], sp, ->a7
      ld.smin.aqf [s6], a0, ->ra
      ld.smin.rl [s7], a1, ->s0
      ld.smin.aqf [s8], a2, ->s1
      ld.smin.rl [x0], a3, ->s2
      ld.smin.aqf [x1], a4, ->s3
    expect: {a6: 0x6306af904f0d2e2f, a7: 0x60e53434ed05027e, ra: 0x5d3d2a0a4ebf2915, s0: 0x7495670e76c321f9, s1: 0x62675b7e9ea96cbb, s2: 0x5a40b26c043b2d98, s3: 0x6122ee30b135a1b2, memory: {0x490: 1b7e6e408bca8357, 0x5c0: 114bd1455b9c124a, 0x5e8: 2288c392df6ed655, 0x750: 7fe460751dc23f60, 0x798: 3a42ccc8fea1be58, 0x7e8: 8247aa594bea3159, 0xa38: 89856186170fa553}}
  - name: turns 21 to 24
    given: {sp: 0x6d8, a5: 0x476f220ef7d96914, a6: 0x4b9528999195e2fc, a7: 0x4702b237cba9541e, x2: 0x9d8, x3: 0x748, t: [0x7d0, 0x554e796ea560dc84], memory: {0x6d8: e647e4b7ea197d69, 0x748: 08eeaeee636c154e, 0x7d0: 05c84a3a542a336b, 0x9d8: 0f309ade88f2424f}}
    run: ld.smin.rl [x2], a5, ->s4; ld.smin.aqf [x3], a6, ->s5; ld.smin.rl [sp], a7, ->s6; ld.smin.aqf [t#1], t#2, ->s7
    expect: {s4: 0x4f42f288de9a300f, s5: 0x4e156c63eeaeee08, s6: 0x697d19eab7e447e6, s7: 0x6b332a543a4ac805, memory: {0x6d8: 1e54a9cb37b20247, 0x748: fce295919928954b, 0x7d0: 84dc60a56e794e55, 0x9d8: 1469d9f70e226f47}}
  - name: turns 25
    given: {t: [24, 0x4d8, 0x5f60bdf365224998], memory: {0x4d8: 9038e5adc7aaaa7f}}
    run: ld.smin.rl [t#2], t#3, ->s8
    expect: {s8: 0x7faaaac7ade53890, memory: {0x4d8: 98492265f3bd605f}}
  - name: turns 26
    given: {t: [24, 25, 0x7a8, 0x4dec37368e066437], memory: {0x7a8: ebb2f8d0d12ed46d}}
    run: ld.smin.aqf [t#3], t#4, ->x0
    expect: {x0: 0x6dd42ed1d0f8b2eb, memory: {0x7a8: 3764068e3637ec4d}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x9e0], u: [0x59ccdc2db83d7144], memory: {0x9e0: a892c93ea44e9c6c}}
    run: ld.smin.rl [t#4], u#1, ->x1
    expect: {x1: 0x6c9c4ea43ec992a8, memory: {0x9e0: 44713db82ddccc59}}
  - name: turns 28
    given: {u: [0xa80, 0x4e9b06ffdd63749e], memory: {0xa80: be20361ee54e5e7b}}
    run: ld.smin.aqf [u#1], u#2, ->x2
    expect: {x2: 0x7b5e4ee51e3620be, memory: {0xa80: 9e7463ddff069b4e}}
  - name: turns 29
    given: {u: [28, 0x910, 0x442534ade656adce], memory: {0x910: 724a4a7001da3458}}
    run: ld.smin.rl [u#2], u#3, ->x3
    expect: {x3: 0x5834da01704a4a72, memory: {0x910: cead56e6ad342544}}
  - name: turns 30
    given: {u: [28, 29, 0x720, 0x41e9f7bcd27adfa3], memory: {0x720: 0f217466567dff4d}}
    run: ld.smin.aqf [u#3], u#4, ->sp
    expect: {sp: 0x4dff7d566674210f, memory: {0x720: a3df7ad2bcf7e941}}
  - name: turns 31
    given: {t: [0x5d52d28cc1057338], u: [28, 29, 30, 0x8a0], memory: {0x8a0: 01e4622e6f170479}}
    run: ld.smin.rl [u#4], t#1, ->a0
    expect: {a0: 0x7904176f2e62e401, memory: {0x8a0: 387305c18cd2525d}}
