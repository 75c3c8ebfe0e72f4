id: PTO-AVS-SCALAR-SD-SMAX-FORMS-001
summary: "SD.SMAX: routing, aliasing, nowhere, every code"
instruction: SD.SMAX
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x698], u: [28, 29, 30, 0x7da68dd1983d0ddf], memory: {0x698: 90999145a22a7875}}
    run: sd.smax.rlf [t#4], u#4
    expect: {memory: {0x698: df0d3d98d18da67d}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x70b47be094303e49], u: [28, 29, 30, 0x698], memory: {0x698: 2a2f18f9416a956c}}
    run: sd.smax.rl [u#4], t#4
    expect: {memory: {0x698: 493e3094e07bb470}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x630, memory: {0x630: e16d9b750dec7152}}
    run: sd.smax.f [x3], x3
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x725013707ba20996, memory: {0x0: 4b65600d1106ae44}}
    run: sd.smax.rlf [zero], a0
    expect: {memory: {0x0: 9609a27b70135072}}
  - name: SrcR is zero
    given: {a0: 0x6c8, memory: {0x6c8: ab07f98524138143}}
    run: sd.smax.rl [a0], zero
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x8d8, a0: 0x8d8, a1: 0xae0, a2: 0x810, a3: 0x808, a4: 0x4e0, a5: 0x9c8, a6: 0x440, a7: 0x860, ra: 0x778, s0: 0x7f0, s2: 0x6d68021fe868ceba, s3: 0x6d57bbc6a731c190, s4: 0x65bb18bfed77a045, s5: 0x697f74fc8a76f3bf, s6: 0x72c42d7de97103d3, s7: 0x791869eb3579be65, s8: 0x7d9f0d350354d71e, x0: 0x6f5435780118d7c2, x1: 0x5a7bb33faccfeac1, x2: 0x7d58848a9b2538a1, x3: 0x79ddd13120a99f0a, memory: {0x440: 20de05176ef8b140, 0x4e0: c228d7c40ee60662, 0x778: 97ab67c8a01d3661, 0x7f0: c3fa78d4fa752e68, 0x808: b3a16697e61e7c5a 05c6dfd44b98dd57, 0x860: dcc92dc4e1ec6049, 0x8d8: eaf646183229dd61, 0x9c8: c119cbc19cacd255, 0xae0: c584789606a74f5c}}
    run: |
      sd.smax.f [sp], s2
      sd.smax.rl [a0], s3
      sd.smax.f [a1], s4
      sd.smax.rl [a2], s5
      sd.smax.f [a3], s6
      sd.smax.rl [a4], s7
      sd.smax.f [a5], s8
      sd.smax.rl [a6], x0
      sd.smax.f [a7], x1
      sd.smax.rl [ra], x2
      sd.smax.f [s0], x3
    expect: {memory: {0x440: c2d718017835546f, 0x4e0: 65be7935eb691879, 0x778: a138259b8a84587d, 0x7f0: 0a9fa92031d1dd79, 0x808: d30371e97d2dc472 bff3768afc747f69, 0x860: c1eacfac3fb37b5a, 0x8d8: bace68e81f02686d, 0x9c8: 1ed75403350d9f7d, 0xae0: 45a077edbf18bb65}}
  - name: turns 11 to 21
    given: {sp: 0x711f2fe84b013ec9, a0: 0x554f6c803b749503, a1: 0x74c70dfc16a7bcce, a2: 0x5bbf98980e2ed775, a3: 0x6c8abf4e6d3fdf57, a4: 0x521c6b124624eff6, a5: 0x67b6b134bde2da99, a6: 0x7a3902bd13adbd4b, a7: 0x745b284ded3df564, ra: 0x46d5d8d2715a1f01, s0: 0x769059089aa23632, s1: 0x980, s2: 0x778, s3: 0x830, s4: 0x810, s5: 0x6c8, s6: 0xae0, s7: 0x488, s8: 0x5a8, x0: 0xad8, x1: 0xa68, x2: 0x478, memory: {0x478: 3692bdf9676aa44a, 0x488: 12adcfc1d128004f, 0x5a8: 74fe112eb3f2e34a, 0x6c8: 6437dada4b2a775b, 0x778: 18e9893de6caa451, 0x810: 1a6a261e4e11aa5a, 0x830: 4ca9a76440d4a863, 0x980: 6cbaa81a86a8384b, 0xa68: 025dfe06f76a5d44, 0xad8: fdae09f9d0893b40 55885fc84da36b4a}}
    run: |
      sd.smax.rl [s1], sp
      sd.smax.f [s2], a0
      sd.smax.rl [s3], a1
      sd.smax.f [s4], a2
      sd.smax.rl [s5], a3
      sd.smax.f [s6], a4
      sd.smax.rl [s7], a5
      sd.smax.f [s8], a6
      sd.smax.rl [x0], a7
      sd.smax.f [x1], ra
      sd.smax.rl [x2], s0
    expect: {memory: {0x478: 3236a29a08599076, 0x488: 99dae2bd34b1b667, 0x5a8: 4bbdad13bd02397a, 0x6c8: 57df3f6d4ebf8a6c, 0x778: 0395743b806c4f55, 0x810: 75d72e0e9898bf5b, 0x830: cebca716fc0dc774, 0x980: c93e014be82f1f71, 0xa68: 011f5a71d2d8d546, 0xad8: 64f53ded4d285b74 f6ef2446126b1c52}}
  - name: turns 22 to 26
    given: {sp: 0x6c8, s1: 0x7f572c6c8a3dec2e, s2: 0x72e37bba0d30d39d, x3: 0x5f0, t: [0xa68, 0x658, 0x7c8], u: [28, 0x743f27c6ce6ca5b4, 0x56c59acd8d972d86, 0x7314aecae3af1c51], memory: {0x5f0: fdcf2c1e15e9ad42, 0x658: f3378bff1305bd49, 0x6c8: 9f51de06ad4eea65, 0x7c8: dd9ef13c10e8be59, 0xa68: 1e86e4e174c9994a}}
    run: sd.smax.f [x3], s1; sd.smax.rl [sp], s2; sd.smax.f [t#1], u#2; sd.smax.rl [t#2], u#3; sd.smax.f [t#3], u#4
    expect: {memory: {0x5f0: 2eec3d8a6c2c577f, 0x658: 862d978dcd9ac556, 0x6c8: 9dd3300dba7be372, 0x7c8: 511cafe3caae1473, 0xa68: b4a56ccec6273f74}}
  - name: turns 27 to 29
    given: {t: [0x7f2a38ad7e5026b4, 0x7a43de4d9957a564, 0x6a3849e6fd6960d4, 0xa98], u: [0x5f0, 0x480], memory: {0x480: 3d5d50c6d1fcdf54, 0x5f0: 9f492f446b1f2d43, 0xa98: fd051697f9857863}}
    run: sd.smax.rl [t#4], t#1; sd.smax.f [u#1], t#2; sd.smax.rl [u#2], t#3
    expect: {memory: {0x480: d46069fde649386a, 0x5f0: 64a557994dde437a, 0xa98: b426507ead382a7f}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x7d1775ea551c4879], u: [0x4ab64a2107ea6639, 29, 0x458, 0x810], memory: {0x458: 16b2353a8393f378, 0x810: 9163e0ad1ece8a40}}
    run: sd.smax.f [u#3], t#4; sd.smax.rl [u#4], u#1
    expect: {memory: {0x458: 79481c55ea75177d, 0x810: 3966ea07214ab64a}}
