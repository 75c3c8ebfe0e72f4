id: PTO-AVS-SCALAR-SD-AND-FORMS-001
summary: "SD.AND: routing, aliasing, nowhere, every code"
instruction: SD.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x548], u: [28, 29, 30, 0x29f88fd721e6eefa], memory: {0x548: ba4eff0b04e3169c}}
    run: sd.and.rlf [t#4], u#4
    expect: {memory: {0x54a: e60104831008}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xd51d740cde90fcc2], u: [28, 29, 30, 0x790], memory: {0x790: 25df35e7ca1f9b7f}}
    run: sd.and.f [u#4], t#4
    expect: {memory: {0x790: 00dc10c608141955}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x738, memory: {0x738: eaeba2bc75fde44a}}
    run: sd.and.f [x3], x3
    expect: {memory: {0x738: 2803000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x252364bb8037846, memory: {0x0: 372485ae4d5914c0}}
    run: sd.and [zero], a0
    expect: {memory: {0x0: 062001a849101000}}
  - name: SrcR is zero
    given: {a0: 0x448, memory: {0x448: 27ea9f0b384cecb7}}
    run: sd.and.f [a0], zero
    expect: {memory: {0x448: 0000000000000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x9c0, a0: 0x4b0, a1: 0xa68, a2: 0x758, a3: 0xaf8, a4: 0x958, a5: 0xa18, a6: 0x7d0, a7: 0x4b0, ra: 0x978, s0: 0xab0, s2: 0xd73e42b30275ecab, s3: 0x8756ca2d1b1f4f78, s4: 0xaf57b70c248e15de, s5: 0x7b1da75ab5408d14, s6: 0xff63e442d63be70e, s7: 0x3f991e29c76d5df7, s8: 0x3a9da9413667eae1, x0: 0x5b215789906377b0, x1: 0x8972f367d4c63a4d, x2: 0xa8e075216db52e81, x3: 0x5af7d75e29258274, memory: {0x4b0: 2493c34f85fa4372, 0x758: bfbc9a97af35d008, 0x7d0: a4c842c4ce1419cc, 0x958: b0c3eda4433a8495, 0x978: 32702030df1cc0b2, 0x9c0: 81798943b57d7806, 0xa18: 9e27d64ce562241e, 0xa68: 668a95554b13049d, 0xab0: 96f4291e1f6c624c, 0xaf8: 86b27f7267aa7d48}}
    run: |
      sd.and.f [sp], s2
      sd.and.rl [a0], s3
      sd.and.f [a1], s4
      sd.and.rl [a2], s5
      sd.and.f [a3], s6
      sd.and.rl [a4], s7
      sd.and.f [a5], s8
      sd.and.rl [a6], x0
      sd.and.f [a7], x1
      sd.and.rl [ra], x2
      sd.and.f [s0], x3
    expect: {memory: {0x4b0: 0002020005c24200, 0x758: 148c00950a2510, 0x7d0: a040428088140148, 0x959: 416d84011a8015, 0x978: 002020200114c0a0, 0x9c1: 680102b14038, 0xa18: 802246044120041a, 0xa68: 460084040813048d, 0xab0: 148021081e446248, 0xaf8: 06a23b5242a061}}
  - name: turns 11 to 21
    given: {sp: 0x3bf3bcb9eede3606, a0: 0x140489bca7a6d6ca, a1: 0xb37b0280aec668f3, a2: 0xe02f432894e2d75c, a3: 0x768abb67d012b6ac, a4: 0x722852ef41b08eeb, a5: 0x88a9ea185a7cd081, a6: 0xb583b8f2d6771853, a7: 0x415108cc9d655bd4, ra: 0x566df06b13f7ceee, s0: 0x5ad49657a5501139, s1: 0x4e0, s2: 0x660, s3: 0x948, s4: 0x4f0, s5: 0x8d0, s6: 0x518, s7: 0x8d8, s8: 0xa40, x0: 0x520, x1: 0x4a0, x2: 0x548, memory: {0x4a0: c019507c5d66ee1b, 0x4e0: 04125f1f4f31bc74, 0x4f0: fc258d73abcb9f8d, 0x518: 9e31058377e4dfb9 284297d352828f80, 0x548: 70f2f4277e75fe7e, 0x660: ee04165d09e45550, 0x8d0: 70caf24c1e4509d0 271e1082c49c1057, 0x948: 639f56d7e9b42eb6, 0xa40: 28dfd39afe440baf}}
    run: |
      sd.and.rl [s1], sp
      sd.and.f [s2], a0
      sd.and.rl [s3], a1
      sd.and.f [s4], a2
      sd.and.rl [s5], a3
      sd.and.f [s6], a4
      sd.and.rl [s7], a5
      sd.and.f [s8], a6
      sd.and.rl [x0], a7
      sd.and.f [x1], ra
      sd.and.rl [x2], s0
    expect: {memory: {0x4a1: 08501049606c12, 0x4e2: 5e0e0930b030, 0x4f0: 5c05801028430f80, 0x518: 8a00000167400830 0042059140000100, 0x548: 301050255614d45a, 0x660: ca04060508800410, 0x8d0: 2082124006010850 0110100200880000, 0x949: 08468680002ab2, 0xa40: 00185392f20003a5}}
  - name: turns 22 to 26
    given: {sp: 0xad0, s1: 0x45703721522828bb, s2: 0x56383b2fb1075766, x3: 0x450, t: [0x450, 0x5f0, 0x458], u: [28, 0xc7738f4a6b6ad38d, 0x3992704a130d93aa, 0xaf9d92b43afd34f], memory: {0x450: 096e2b7d5d822df6 0d4dcb1259cc17ea, 0x5f0: be36378b5e17c6c7, 0xad0: 7ee4f3b2f1f6565a}}
    run: sd.and.f [x3], s1; sd.and.rl [sp], s2; sd.and.f [t#1], u#2; sd.and.rl [t#2], u#3; sd.and.f [t#3], u#4
    expect: {memory: {0x451: 002840000220440d 418b0209c8110a, 0x5f0: aa1205034a108201, 0xad0: 664403b021321052}}
  - name: turns 27 to 29
    given: {t: [0x3e90e9f77e683828, 0x2ca98bd409ffd7e0, 0x73b6a2f210f7df24, 0x920], u: [0x608, 0x5a8], memory: {0x5a8: 6d6acc78861731f4, 0x608: e8087150bc938f25, 0x920: e0ec11d7e91500d2}}
    run: sd.and.rl [t#4], t#1; sd.and.f [u#1], t#2; sd.and.rl [u#2], t#3
    expect: {memory: {0x5a8: 244ac41082023070, 0x608: e000710094838924, 0x920: 20280056e1010012}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x2029444dd614d924], u: [0xe64ba784dff1d4bd, 29, 0x5f0, 0x990], memory: {0x5f0: 5cc8c161f6ae5555, 0x990: 7443650f0365b727}}
    run: sd.and.f [u#3], t#4; sd.and.rl [u#4], u#1
    expect: {memory: {0x5f0: 04c8004044040100, 0x990: 3440610f00250326}}
