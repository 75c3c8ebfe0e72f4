id: PTO-AVS-AGU-HL-SHIP-U-ALIAS-001
summary: "HL.SHIP.U: routing, aliasing, nowhere, every code"
instruction: HL.SHIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0x825, 25, 26, 0x5680396cb330b159], u: [28, 29, 30, 0xc8b7c4c70908a014], memory: {0x81c: 7ba059e8}}
    run: hl.ship.u t#4, u#4, [t#1, -9]
    expect: {memory: {0x81c: 59b114a0}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa6e7c2e2d84ec7b8], u: [0xacf, 29, 30, 0x1b7c3031d78644fb], memory: {0xaca: 590f4385}}
    run: hl.ship.u u#4, t#4, [u#1, -5]
    expect: {memory: {0xaca: fb44b8c7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xac3, memory: {0xad0: db8327b7}}
    run: hl.ship.u x3, x3, [x3, 13]
    expect: {memory: {0xad0: c30ac30a}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xccdcbf4a758aa314, a1: 0x64d, memory: {0x65a: 19c65dfd}}
    run: hl.ship.u zero, a0, [a1, 13]
    expect: {memory: {0x65a: 000014a3}}
  - name: SrcD1 is zero
    given: {a0: 0xfc11ca3885bc06c8, a1: 0xaf0, memory: {0xaea: 7590791d}}
    run: hl.ship.u a0, zero, [a1, -6]
    expect: {memory: {0xaea: c8060000}}
  - name: SrcR is zero
    given: {a0: 0x17ce8d9c25f5f771, a1: 0x98561bac88b6bd89, memory: {0x4: 291b55db}}
    run: hl.ship.u a0, a1, [zero, 4]
    expect: {memory: {0x4: 71f789bd}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xe27006e784987451, a0: 0x9544d94b7898ab25, a1: 0xc7b1e6607dafc52a, a2: 0x7aefa03d6db80e5c, a3: 0x2c06b699a5046090, a4: 0xc8b2930e4f3e2863, a5: 0xb66f71fc4d2383e5, a7: 0xcb44b13120bcc250, ra: 0x4d6f471c05e8f428, s0: 0xf23d0a1459f8360, s1: 0xf2de528bb2174912, s2: 0xbf55fd63a974b253, s3: 0xbc7259ebe2d42eea, s4: 0xcea52e0723971eb3, s6: 0xae6, s7: 0x5d0, s8: 0x829, x0: 0x6f3, x1: 0xffffffffffff0a01, x2: 0x10922, x3: 0x877, memory: {0x5d0: c9fb7719, 0x6f2: e921c50e, 0x82a: 0db5a595, 0x876: e5475972, 0x922: b1c9adc1, 0xa00: 9f163746, 0xaf4: a93c3f9a}}
    run: |
      hl.ship.u sp, a7, [s6, 14]
      hl.ship.u a0, ra, [s7, 0]
      hl.ship.u a1, s0, [s8, 1]
      hl.ship.u a2, s1, [x0, -1]
      hl.ship.u a3, s2, [x1, 0xffff]
      hl.ship.u a4, s3, [x2, -0x10000]
      hl.ship.u a5, s4, [x3, -1]
    expect: {memory: {0x5d0: 25ab28f4, 0x6f2: 5c0e1249, 0x82a: 2ac56083, 0x877: 83b31e, 0x922: 6328ea2e, 0xa00: 906053b2, 0xaf4: 517450c2}}
  - name: turns 7 to 13
    given: {sp: 0x830, a0: 0x60d, a1: 0x6c9, a2: 0x927, a3: 0x681, a4: 0x6a1, a5: 0x74e, a6: 0xb958bc8f818fce4a, a7: 0xf47933ebfa2eedf9, ra: 0x5470ab0590394bcb, s0: 0x3e79ce44b626935c, s1: 0x358610f89f056938, s2: 0x4899c39ddd76b7ff, s3: 0x79d1dd1f6ad04e7f, s5: 0x14a329ac3980bf7c, s6: 0x54c9c9f79613ccd7, s7: 0x105ebe41631d61d0, s8: 0x37f179ced3fed365, x0: 0x5f9765bd0f563249, x1: 0x266f975942d441b9, x2: 0xc775a7ec8f372c0e, memory: {0x604: cb87f7a7, 0x67c: 2932d74d, 0x698: 9dea8bd7, 0x6c2: a14217f4, 0x744: 37501946, 0x822: 51a015bc, 0x92c: 996583d9}}
    run: |
      hl.ship.u a6, s5, [sp, -14]
      hl.ship.u a7, s6, [a0, -9]
      hl.ship.u ra, s7, [a1, -7]
      hl.ship.u s0, s8, [a2, 5]
      hl.ship.u s1, x0, [a3, -5]
      hl.ship.u s2, x1, [a4, -9]
      hl.ship.u s3, x2, [a5, -10]
    expect: {memory: {0x604: f9edd7cc, 0x67c: 38694932, 0x698: ffb7b941, 0x6c2: cb4bd061, 0x744: 7f4e0e2c, 0x822: 4ace7cbf, 0x92c: 5c9365d3}}
  - name: turns 14 to 20
    given: {sp: 0x2a743414124a30f4, a0: 0xf8936ac504da08b0, a1: 0x7dd0d5576812f4bc, a2: 0x8151c31e6ee6022d, a3: 0x21d8bd2d0906d95f, a4: 0xdf70aad51295a908, a6: 0x95d, a7: 0x5d3, ra: 0xa28, s0: 0x48d, s1: 0x83a, s2: 0xa47, s3: 0x521, s4: 0x237508dd6daffb4a, s5: 0xf1bcb4cb599839bf, s6: 0x72b10f3647dbeb55, s7: 0xd5385b2c8006dfa0, s8: 0x3362f3a0affaa3a5, x0: 0xe251acca81254f5e, x1: 0xeda4538c54c42d08, x3: 0x3b35e8ecf3392049, memory: {0x498: bf0e714d, 0x52e: d1a25bd0, 0x5d4: eddf83ab, 0x82c: 25268d53, 0x960: 910c1f85, 0xa1e: 0fbe1b2c, 0xa3a: 8d5cb31f}}
    run: |
      hl.ship.u s4, x3, [a6, 3]
      hl.ship.u s5, sp, [a7, 1]
      hl.ship.u s6, a0, [ra, -10]
      hl.ship.u s7, a1, [s0, 11]
      hl.ship.u s8, a2, [s1, -14]
      hl.ship.u x0, a3, [s2, -13]
      hl.ship.u x1, a4, [s3, 13]
    expect: {memory: {0x498: a0dfbcf4, 0x52e: 082d08a9, 0x5d4: bf39f430, 0x82c: a5a32d02, 0x960: 4afb4920, 0xa1e: 55ebb008, 0xa3a: 5e4f5fd9}}
  - name: turns 21 to 24
    given: {sp: 0xe201533a927a1931, a5: 0x21b2b9ce8e57d83b, a6: 0x783d9a7a5170634f, a7: 0x7d0917278f569212, s4: 0x875, s5: 0xa5d, s6: 0x689, x2: 0x21a020c7e9036638, x3: 0x5471fa6b439afb49, t: [0x79119708e00cd634, 0xc262936c532aa384, 0x706], memory: {0x67a: 0bc09382, 0x712: 09eb1995, 0x870: 073b7179, 0xa6c: 270957d3}}
    run: hl.ship.u x2, a5, [s4, -5]; hl.ship.u x3, a6, [s5, 15]; hl.ship.u sp, a7, [s6, -15]; hl.ship.u t#1, t#2, [t#3, 12]
    expect: {memory: {0x67a: 31191292, 0x712: 34d684a3, 0x870: 38663bd8, 0xa6c: 49fb4f63}}
  - name: turns 25
    given: {t: [24, 0x65f3c91902078263, 0x585140658ef63cfd, 0x572], memory: {0x574: 2b59e7f2}}
    run: hl.ship.u t#2, t#3, [t#4, 2]
    expect: {memory: {0x574: 6382fd3c}}
  - name: turns 26
    given: {t: [24, 25, 0xd426d218e79bc2f3, 0x9c357963f7a29db7], u: [0x960], memory: {0x962: 89fcbbfc}}
    run: hl.ship.u t#3, t#4, [u#1, 2]
    expect: {memory: {0x962: f3c2b79d}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xb0fc033473c0ff0f], u: [0xffcbaa068fd2e2b8, 0xa88], memory: {0xa80: c93fcb41}}
    run: hl.ship.u t#4, u#1, [u#2, -8]
    expect: {memory: {0xa80: 0fffb8e2}}
  - name: turns 28
    given: {u: [0x7750a18daa11e97d, 0x192d847fcd3a74ef, 0x6f4], memory: {0x6fe: edb3df48}}
    run: hl.ship.u u#1, u#2, [u#3, 10]
    expect: {memory: {0x6fe: 7de9ef74}}
  - name: turns 29
    given: {u: [28, 0x80d5d68bae74ef16, 0xeada901c2bec3278, 0x6a4], memory: {0x6ae: 0116252b}}
    run: hl.ship.u u#2, u#3, [u#4, 10]
    expect: {memory: {0x6ae: 16ef7832}}
  - name: turns 30
    given: {t: [0x587], u: [28, 29, 0xf0d550734e31fa7e, 0x5ca3bb5e55d3ad8e], memory: {0x57e: 95e14728}}
    run: hl.ship.u u#3, u#4, [t#1, -9]
    expect: {memory: {0x57e: 7efa8ead}}
  - name: turns 31
    given: {t: [0x677fd71e6a14fc8b, 0x53a], u: [28, 29, 30, 0x6eefe57319dc21e3], memory: {0x540: 27ff5dc0}}
    run: hl.ship.u u#4, t#1, [t#2, 6]
    expect: {memory: {0x540: e3218bfc}}
