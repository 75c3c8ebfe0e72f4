id: PTO-AVS-AGU-HL-SDI-U-ALIAS-001
summary: "HL.SDI.U: routing, aliasing, nowhere, every code"
instruction: HL.SDI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x78cdb1eeeab7ccb], u: [28, 29, 30, 0x4e8], memory: {0x4e0: 9f8b5a8ca1d5de67}}
    run: hl.sdi.u t#4, [u#4, -8]
    expect: {memory: {0x4e0: cb7cabee1edb8c07}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x60e], u: [28, 29, 30, 0xf566ed525d9fd47e], memory: {0x618: f36ad68367a89667}}
    run: hl.sdi.u u#4, [t#4, 10]
    expect: {memory: {0x618: 7ed49f5d52ed66f5}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x661, memory: {0x668: db8295044d9fdd10}}
    run: hl.sdi.u x3, [x3, 7]
    expect: {memory: {0x668: 6106000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x603, memory: {0x608: 6df67fa2e702f0b1}}
    run: hl.sdi.u zero, [a0, 5]
    expect: {memory: {0x608: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x9e588e51692b2c17, memory: {0x38: ed836f674355b5df}}
    run: hl.sdi.u a0, [zero, 56]
    expect: {memory: {0x38: 172c2b69518e589e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xe39e4cb14ab9deb4, a0: 0xc56ac49d787ca3f9, a1: 0xf3aa972b0d66acb3, a2: 0x44d63a07ead96d06, a3: 0x94972033de3ca09c, a4: 0x385371cf70cc2585, a5: 0x6a806c5637095a01, a6: 0x8fad5c3240c4e595, a7: 0x52be662fa50a3a13, ra: 0x188d4ec949990270, s0: 0xb23d40d0f190e550, s2: 0x725, s3: 0x9a0, s4: 0x9b7, s5: 0x979, s6: 0xffffffffffe00499, s7: 0x200ad8, s8: 0x7b5, x0: 0x98f, x1: 0x53d, x2: 0x821, x3: 0x4cf, memory: {0x498: 1358537f21b51cf8, 0x4d0: c5faf63633f6e7ac, 0x540: 61eea5aa7800afa0, 0x730: 3d486d0644683073, 0x7b8: 3d3912a353e64147, 0x828: 21e1957ded7271a7, 0x978: c5b49123dc399f7e, 0x990: 214e689e7d3f9606, 0x9a0: 11423918d060caaa, 0x9b8: 45075d5d1f84129f, 0xad8: c369d72ef0a00980}}
    run: |
      hl.sdi.u sp, [s2, 11]
      hl.sdi.u a0, [s3, 0]
      hl.sdi.u a1, [s4, 1]
      hl.sdi.u a2, [s5, -1]
      hl.sdi.u a3, [s6, 0x1fffff]
      hl.sdi.u a4, [s7, -0x200000]
      hl.sdi.u a5, [s8, 3]
      hl.sdi.u a6, [x0, 1]
      hl.sdi.u a7, [x1, 3]
      hl.sdi.u ra, [x2, 7]
      hl.sdi.u s0, [x3, 1]
    expect: {memory: {0x498: 9ca03cde33209794, 0x4d0: 50e590f1d0403db2, 0x540: 133a0aa52f66be52, 0x730: b4deb94ab14c9ee3, 0x7b8: 015a0937566c806a, 0x828: 70029949c94e8d18, 0x978: 066dd9ea073ad644, 0x990: 95e5c440325cad8f, 0x9a0: f9a37c789dc46ac5, 0x9b8: b3ac660d2b97aaf3, 0xad8: 8525cc70cf715338}}
  - name: turns 11 to 21
    given: {sp: 0x930, a0: 0x5e6, a1: 0x601, a2: 0x8f3, a3: 0x955, a4: 0xa2e, a5: 0xa25, a6: 0x7cf, a7: 0x8d5, ra: 0x8ee, s0: 0x5c4, s1: 0x99129ec9515049fc, s2: 0xd096888be30196d, s3: 0xbe4d3d1f53b6d82e, s4: 0x6edc16b49f4eb1c7, s5: 0xafb8d7b503f6b501, s6: 0x9f7108aad63e8fbf, s7: 0x8966a9750de73db, s8: 0x308ad66e9ee61f2f, x0: 0xfdb2fefd7edc53aa, x1: 0x1cd87b844eff4c23, x2: 0x1849999325011591, memory: {0x5c8: 01dd4d9082fae20b, 0x5f0: e5355a464136c086, 0x610: 9f7bc6e3ae81c250, 0x7d0: db955680b727303f, 0x8d0: 95fd95d2cb9f47e8, 0x8e8: fd6d8d0ace922561, 0x900: bf4c5ebea39f8a70, 0x938: a1ccf89cb1937db1, 0x958: 8f28b503ebca1d5c, 0xa20: 616f635d0748bc12, 0xa30: cfb46c20862d04f2}}
    run: |
      hl.sdi.u s1, [sp, 8]
      hl.sdi.u s2, [a0, 10]
      hl.sdi.u s3, [a1, 15]
      hl.sdi.u s4, [a2, 13]
      hl.sdi.u s5, [a3, 3]
      hl.sdi.u s6, [a4, -14]
      hl.sdi.u s7, [a5, 11]
      hl.sdi.u s8, [a6, 1]
      hl.sdi.u x0, [a7, -5]
      hl.sdi.u x1, [ra, -6]
      hl.sdi.u x2, [s0, 4]
    expect: {memory: {0x5c8: 9115012593994918, 0x5f0: 6d1930be8868090d, 0x610: 2ed8b6531f3d4dbe, 0x7d0: 2f1fe69e6ed68a30, 0x8d0: aa53dc7efdfeb2fd, 0x8e8: 234cff4e847bd81c, 0x900: c7b14e9fb416dc6e, 0x938: fc495051c99e1299, 0x958: 01b5f603b5d7b8af, 0xa20: bf8f3ed6aa08719f, 0xa30: db73de50976a9608}}
  - name: turns 22 to 26
    given: {sp: 0x8a51f5edfbf312fa, s1: 0x902, s2: 0x59e, x3: 0x54152e778c712f43, t: [0xc54b260f1d24485a, 0x2a31257117b12127, 0xd2d73a69e1fb4018], u: [28, 0x9cd, 0xa2a, 0x71d], memory: {0x590: 0f15dfc6c42eeed2, 0x720: 1d4da9dcfe82f5ec, 0x910: 19aa378016a746ac, 0x9c0: cf56230ddf35cda7, 0xa28: 3df3d7f57e3b5dde}}
    run: hl.sdi.u x3, [s1, 14]; hl.sdi.u sp, [s2, -14]; hl.sdi.u t#1, [u#2, -13]; hl.sdi.u t#2, [u#3, -2]; hl.sdi.u t#3, [u#4, 3]
    expect: {memory: {0x590: fa12f3fbedf5518a, 0x720: 1840fbe1693ad7d2, 0x910: 432f718c772e1554, 0x9c0: 5a48241d0f264bc5, 0xa28: 2721b1177125312a}}
  - name: turns 27 to 29
    given: {t: [0xa29, 0x888, 0xa19, 0xde38d2163990dea0], u: [0xae8d8903ebfa89ac, 0x4388b5462a420941], memory: {0x890: eb8a797e3c0f8b9e, 0xa28: 0d9b8af03648a3e4 f95dfe77f3cec2f3}}
    run: hl.sdi.u t#4, [t#1, 7]; hl.sdi.u u#1, [t#2, 8]; hl.sdi.u u#2, [t#3, 15]
    expect: {memory: {0x890: ac89faeb03898dae, 0xa28: 4109422a46b58843 a0de903916d238de}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x90d], u: [0x72d, 29, 0x23b3279ef0f32d5d, 0x4d630d772318d175], memory: {0x728: 1391e6bf02c7790c, 0x900: 991bf78d187aed85}}
    run: hl.sdi.u u#3, [t#4, -13]; hl.sdi.u u#4, [u#1, -5]
    expect: {memory: {0x728: 75d11823770d634d, 0x900: 5d2df3f09e27b323}}
