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
    given: {a0: 0x9e588e51692b2c17, memory: {0x788: ed836f674355b5df}}
    run: hl.sdi.u a0, [zero, 0x788]
    expect: {memory: {0x788: 172c2b69518e589e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xc56ac49d787ca3f9, a0: 0xf3aa972b0d66acb3, a1: 0x44d63a07ead96d06, a2: 0x94972033de3ca09c, a3: 0x385371cf70cc2585, a4: 0x6a806c5637095a01, a5: 0x8fad5c3240c4e595, a6: 0x52be662fa50a3a13, a7: 0x188d4ec949990270, ra: 0xb23d40d0f190e550, s0: 0x99129ec9515049fc, s1: 0x725, s2: 0x9a0, s3: 0x9b7, s4: 0x979, s5: 0xffffffffffe00499, s6: 0x200ad8, s7: 0x7b5, s8: 0x98f, x0: 0x53d, x1: 0x821, x2: 0x4cf, x3: 0x930, memory: {0x498: 1358537f21b51cf8, 0x4d0: c5faf63633f6e7ac, 0x540: 61eea5aa7800afa0, 0x730: 3d486d0644683073, 0x7b8: 3d3912a353e64147, 0x828: 21e1957ded7271a7, 0x938: a1ccf89cb1937db1, 0x978: c5b49123dc399f7e, 0x990: 214e689e7d3f9606, 0x9a0: 11423918d060caaa, 0x9b8: 45075d5d1f84129f, 0xad8: c369d72ef0a00980}}
    run: |
      hl.sdi.u zero, [s1, 11]
      hl.sdi.u sp, [s2, 0]
      hl.sdi.u a0, [s3, 1]
      hl.sdi.u a1, [s4, -1]
      hl.sdi.u a2, [s5, 0x1fffff]
      hl.sdi.u a3, [s6, -0x200000]
      hl.sdi.u a4, [s7, 3]
      hl.sdi.u a5, [s8, 1]
      hl.sdi.u a6, [x0, 3]
      hl.sdi.u a7, [x1, 7]
      hl.sdi.u ra, [x2, 1]
      hl.sdi.u s0, [x3, 8]
    expect: {memory: {0x498: 9ca03cde33209794, 0x4d0: 50e590f1d0403db2, 0x540: 133a0aa52f66be52, 0x730: 0000000000000000, 0x7b8: 015a0937566c806a, 0x828: 70029949c94e8d18, 0x938: fc495051c99e1299, 0x978: 066dd9ea073ad644, 0x990: 95e5c440325cad8f, 0x9a0: f9a37c789dc46ac5, 0x9b8: b3ac660d2b97aaf3, 0xad8: 8525cc70cf715338}}
  - name: turns 12 to 23
    given: {sp: 0xa35, a0: 0x6ce, a1: 0xa25, a2: 0x9be, a3: 0xac6, a4: 0x488, a5: 0x5ca, a6: 0xad6, a7: 0x5c4, ra: 0x902, s0: 0x59e, s1: 0xb4a9a53dd7609f7c, s2: 0x3a37be0486c03641, s3: 0xcae85eb977507f40, s4: 0x5ae8860b8e3bc51a, s5: 0xbc12da63f50a10db, s6: 0x7183137fbe55fcde, s7: 0x5825d769f2bef712, s8: 0x4b50927b25a09250, x0: 0x1cd87b844eff4c23, x1: 0x1849999325011591, x2: 0x54152e778c712f43, x3: 0x8a51f5edfbf312fa, memory: {0x480: 5d52c90c2f1fe69e, 0x590: 0f15dfc6c42eeed2, 0x5c0: ab53dc7efdfeb2fd 01dd4d9082fae20b, 0x5f0: 35d608633322569f, 0x6d8: c7b14e9fb416dc6e, 0x910: 19aa378016a746ac, 0x9b8: 45d6ff0883a274f4, 0xa30: 8f8de52d01b5f603, 0xac8: 4bc29cabdb73de50 fd6d8d0ace922561}}
    run: |
      hl.sdi.u s1, [zero, 0x5f0]
      hl.sdi.u s2, [sp, -5]
      hl.sdi.u s3, [a0, 10]
      hl.sdi.u s4, [a1, 11]
      hl.sdi.u s5, [a2, -6]
      hl.sdi.u s6, [a3, 2]
      hl.sdi.u s7, [a4, -8]
      hl.sdi.u s8, [a5, -10]
      hl.sdi.u x0, [a6, -6]
      hl.sdi.u x1, [a7, 4]
      hl.sdi.u x2, [ra, 14]
      hl.sdi.u x3, [s0, -14]
    expect: {memory: {0x480: 12f7bef269d72558, 0x590: fa12f3fbedf5518a, 0x5c0: 5092a0257b92504b 9115012593994918, 0x5f0: 7c9f60d73da5a9b4, 0x6d8: 407f5077b95ee8ca, 0x910: 432f718c772e1554, 0x9b8: db100af563da12bc, 0xa30: 1ac53b8e0b86e85a, 0xac8: defc55be7f138371 234cff4e847bd81c}}
  - name: turns 24 to 26
    given: {t: [0xc54b260f1d24485a, 0x2a31257117b12127, 0xd2d73a69e1fb4018], u: [28, 0x9cd, 0xa2a, 0x71d], memory: {0x720: 1d4da9dcfe82f5ec, 0x9c0: cf56230ddf35cda7, 0xa28: 3df3d7f57e3b5dde}}
    run: hl.sdi.u t#1, [u#2, -13]; hl.sdi.u t#2, [u#3, -2]; hl.sdi.u t#3, [u#4, 3]
    expect: {memory: {0x720: 1840fbe1693ad7d2, 0x9c0: 5a48241d0f264bc5, 0xa28: 2721b1177125312a}}
  - name: turns 27 to 29
    given: {t: [0xa29, 0x888, 0xa19, 0xde38d2163990dea0], u: [0xae8d8903ebfa89ac, 0x4388b5462a420941], memory: {0x890: eb8a797e3c0f8b9e, 0xa28: 0d9b8af03648a3e4 f95dfe77f3cec2f3}}
    run: hl.sdi.u t#4, [t#1, 7]; hl.sdi.u u#1, [t#2, 8]; hl.sdi.u u#2, [t#3, 15]
    expect: {memory: {0x890: ac89faeb03898dae, 0xa28: 4109422a46b58843 a0de903916d238de}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x90d], u: [0x72d, 29, 0x23b3279ef0f32d5d, 0x4d630d772318d175], memory: {0x728: 1391e6bf02c7790c, 0x900: 991bf78d187aed85}}
    run: hl.sdi.u u#3, [t#4, -13]; hl.sdi.u u#4, [u#1, -5]
    expect: {memory: {0x728: 75d11823770d634d, 0x900: 5d2df3f09e27b323}}
