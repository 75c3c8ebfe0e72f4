id: PTO-AVS-SCALAR-SD-UMIN-FORMS-001
summary: "SD.UMIN: routing, aliasing, nowhere, every code"
instruction: SD.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9a8], u: [28, 29, 30, 0x59e23f92cebdf491], memory: {0x9a8: ee5ec252f2376a77}}
    run: sd.umin.f [t#4], u#4
    expect: {memory: {0x9a8: 91f4bdce923fe259}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x44fe051b2b333969], u: [28, 29, 30, 0xac8], memory: {0xac8: 5bb0075d0f3d3e5d}}
    run: sd.umin [u#4], t#4
    expect: {memory: {0xac8: 6939332b1b05fe44}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x948, memory: {0x948: 34372b3ef058ff61}}
    run: sd.umin.rlf [x3], x3
    expect: {memory: {0x948: 4809000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5c41fcc8921ef27a, memory: {0x0: 324d9125670fa067}}
    run: sd.umin [zero], a0
    expect: {memory: {0x0: 7af21e92c8fc415c}}
  - name: SrcR is zero
    given: {a0: 0x900, memory: {0x900: 86b892e332c17666}}
    run: sd.umin [a0], zero
    expect: {memory: {0x900: 0000000000000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x798, a0: 0x728, a1: 0x868, a2: 0x608, a3: 0x4a8, a4: 0x9b0, a5: 0x670, a6: 0x4f0, a7: 0x8a0, ra: 0x510, s0: 0x958, s2: 0x5233f22e400b7925, s3: 0x464945747649fee2, s4: 0x64f2ac4263b393f1, s5: 0x5405930b99eef9f7, s6: 0x4c67e1f68eed3509, s7: 0x43e81d412ca7bc2b, s8: 0x4fa389b01cdfd60f, x0: 0x5a1de3d0735fa4d7, x1: 0x6144882a9c663d1a, x2: 0x486e308199960e84, x3: 0x5562fa5f01273ea3, memory: {0x4a8: f6cfd25df4ea4a6f, 0x4f0: cdba44935b44ca64, 0x510: 25aeb58242ce106b, 0x608: 868512c3d1d73466, 0x670: b8884142b399eb51, 0x728: 86d8f36a76ac376d, 0x798: 0ce96b7b0c814f74, 0x868: eafc82bcb2d62d6e, 0x8a0: 63cf1bf7d9684464, 0x958: 3c22cb9316396772, 0x9b0: 4fcf9bf2bc796f47}}
    run: |
      sd.umin.f [sp], s2
      sd.umin.rl [a0], s3
      sd.umin.f [a1], s4
      sd.umin.rl [a2], s5
      sd.umin.f [a3], s6
      sd.umin.rl [a4], s7
      sd.umin.f [a5], s8
      sd.umin.rl [a6], x0
      sd.umin.f [a7], x1
      sd.umin.rl [ra], x2
      sd.umin.f [s0], x3
    expect: {memory: {0x4a8: 0935ed8ef6e1674c, 0x4f0: d7a45f73d0e31d5a, 0x510: 840e969981306e48, 0x608: f7f9ee990b930554, 0x670: 0fd6df1cb089a34f, 0x728: e2fe497674454946, 0x798: 25790b402ef23352, 0x868: f193b36342acf264, 0x8a0: 1a3d669c2a884461, 0x958: a33e27015ffa6255, 0x9b0: 2bbca72c411de843}}
  - name: turns 11 to 21
    given: {sp: 0x405f93f6ed2ac908, a0: 0x40823f73b0038104, a1: 0x522b64257d5dc2db, a2: 0x4c513168fac7029c, a3: 0x5546f9eaebaa72bf, a4: 0x41379067e68e5825, a5: 0x77c40b1ee7cd2085, a6: 0x50a24f0ee55b66ea, a7: 0x50deab776613de39, ra: 0x71b4d2700a33834c, s0: 0x44048a11680a5c4e, s1: 0xa18, s2: 0x650, s3: 0x468, s4: 0x488, s5: 0x5f8, s6: 0x540, s7: 0x570, s8: 0xa10, x0: 0x8f0, x1: 0x6e8, x2: 0x9a8, memory: {0x468: 89cbdccc53e1f266, 0x488: 8ab90b83d370617b, 0x540: cb83c21fd25b2646, 0x570: 7621b14370c0977c, 0x5f8: 2920e8b4e496647f, 0x650: ad2be3bb8caa546a, 0x6e8: 74078431e7dee07b, 0x8f0: 9878d21a66ad3a7e, 0x9a8: f8936cae82e94876, 0xa10: d954b0e2fd3b006c 7bc5b39f3a68e477}}
    run: |
      sd.umin.rl [s1], sp
      sd.umin.f [s2], a0
      sd.umin.rl [s3], a1
      sd.umin.f [s4], a2
      sd.umin.rl [s5], a3
      sd.umin.f [s6], a4
      sd.umin.rl [s7], a5
      sd.umin.f [s8], a6
      sd.umin.rl [x0], a7
      sd.umin.f [x1], ra
      sd.umin.rl [x2], s0
    expect: {memory: {0x468: dbc25d7d25642b52, 0x488: 9c02c7fa6831514c, 0x540: 25588ee667903741, 0x570: 8520cde71e0bc477, 0x5f8: bf72aaebeaf94655, 0x650: 048103b0733f8240, 0x6e8: 4c83330a70d2b471, 0x8f0: 39de136677abde50, 0x9a8: 4e5c0a68118a0444, 0xa10: ea665be50e4fa250 08c92aedf6935f40}}
  - name: turns 22 to 26
    given: {sp: 0x7a8, s1: 0x6a8e6ec0c70d9a64, s2: 0x6686ffc67b8176d9, x3: 0x520, t: [0x6d8, 0x528, 0x6f8], u: [28, 0x664c571a3082109d, 0x4e50082a092710eb, 0x5ae8632e9abd83d7], memory: {0x520: 14a46fb052fc6578 4720bf4016a30075, 0x6d8: 14f0130fe2c6d66b, 0x6f8: 08816ecfb0a88376, 0x7a8: c960124340eb096a}}
    run: sd.umin.f [x3], s1; sd.umin.rl [sp], s2; sd.umin.f [t#1], u#2; sd.umin.rl [t#2], u#3; sd.umin.f [t#3], u#4
    expect: {memory: {0x520: 649a0dc7c06e8e6a eb1027092a08504e, 0x6d8: 9d1082301a574c66, 0x6f8: d783bd9a2e63e85a, 0x7a8: d976817bc6ff8666}}
  - name: turns 27 to 29
    given: {t: [0x71c6e5e0a2a58851, 0x69386a84ec372bac, 0x4778e1a5e1824410, 0x910], u: [0x628, 0x9d0], memory: {0x628: 0aa783742ca2ad70, 0x910: c07d1a6083500073, 0x9d0: 45fda7b87645b648}}
    run: sd.umin.rl [t#4], t#1; sd.umin.f [u#1], t#2; sd.umin.rl [u#2], t#3
    expect: {memory: {0x628: ac2b37ec846a3869, 0x910: 5188a5a2e0e5c671, 0x9d0: 104482e1a5e17847}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x4711a655d9867fb5], u: [0x43cf69b1e606a773, 29, 0x8c0, 0x968], memory: {0x8c0: f1bb50bb2ef64952, 0x968: 9a663c86dd9f0f6b}}
    run: sd.umin.f [u#3], t#4; sd.umin.rl [u#4], u#1
    expect: {memory: {0x8c0: b57f86d955a61147, 0x968: 73a706e6b169cf43}}
