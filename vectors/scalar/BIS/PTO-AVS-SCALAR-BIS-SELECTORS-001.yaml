id: PTO-AVS-SCALAR-BIS-SELECTORS-001
summary: "BIS: routing, own queue, aliasing, nowhere, every code"
instruction: BIS
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8368978bc0af1485], u: [28, 29, 30, 31]}
    run: bis t#4, 1, 55, ->u
    expect: {u: [0x83ffffffffffffff, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb7ca64a25126e6a2]}
    run: bis u#4, 43, 15, ->t
    expect: {t: [0xb7fffca25126e6a2, 24, 25, 26]}
  - name: U to U
    given: {u: [0xabc8428ebb9e3efb]}
    run: bis u#1, 56, 6, ->u
    expect: {u: [0xbfc8428ebb9e3efb, 0xabc8428ebb9e3efb]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8b63f3e7d1f10243]}
    run: bis t#1, 57, 11, ->t; bis t#1, 57, 11, ->t
    expect: {t: [0xff63f3e7d1f1024f, 0xff63f3e7d1f1024f, 0x8b63f3e7d1f10243]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x144211148e1ecb1]}
    run: bis t#4, 62, 25, ->t
    expect: {t: [0xc144211148ffffff, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4ec50d1f965ff687]}
    run: bis u#1, 22, 59, ->u; bis u#1, 22, 59, ->u
    expect: {u: [0xffffffffffdfffff, 0xffffffffffdfffff, 0x4ec50d1f965ff687]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4b84b79b030c3390]}
    run: bis u#4, 7, 24, ->u
    expect: {u: [0x4b84b79b7fffff90, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x3c322bed89b41299}
    run: bis x3, 55, 43, ->x3
    expect: {x3: 0xffb22befffffffff}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bis zero, 6, 38, ->a0
    expect: {a0: 0xfffffffffc0}
  - name: RegDst is zero
    given: {a0: 0xe9f722c4cb601219}
    run: bis a0, 26, 5, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xe65743c2e7aa272c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bis a0, 15, 4, ->discard28
      bis a0, 15, 4, ->discard27
      bis a0, 15, 4, ->discard24
      bis a0, 15, 4, ->discard29
      bis a0, 15, 4, ->discard26
      bis a0, 15, 4, ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x7ab47e431397c868, a0: 0xd75ed47b350e86b0, a1: 0x46e3e4c00b780a5b, a2: 0x63a0746b4561e8ea, a3: 0xd3a7b400748d83dc, a4: 0x6788567f50788259, a5: 0x643cb5e8d5636de9, a6: 0x6429aa82e7d30122, a7: 0xa05778a8d9845492, ra: 0xfb4af2fe23b479d1, s0: 0x1ca844ea565da805}
    run: |
      bis zero, 1, 3, ->s1
      bis sp, 4, 8, ->s2
      bis a0, 7, 13, ->s3
      bis a1, 10, 18, ->s4
      bis a2, 13, 23, ->s5
      bis a3, 16, 28, ->s6
      bis a4, 19, 33, ->s7
      bis a5, 22, 38, ->s8
      bis a6, 25, 43, ->x0
      bis a7, 28, 48, ->x1
      bis ra, 31, 53, ->x2
      bis s0, 34, 58, ->x3
    expect: {s1: 14, s2: 0x7ab47e431397cff8, s3: 0xd75ed47b350fffb0, s4: 0x46e3e4c00ffffe5b, s5: 0x63a0746fffffe8ea, s6: 0xd3a7bfffffff83dc, s7: 0x678ffffffff88259, s8: 0x6fffffffffe36de9, x0: 0xffffffffffd3012f, x1: 0xfffffffff9845fff, x2: 0xffffffffa3bfffff, x3: 0xfffffffe5fffffff}
  - name: turns 12 to 23
    given: {s1: 0x206267bae879a00d, s2: 0x30688d16fbba4dd3, s3: 0x63df417f99598e98, s4: 0xb66c75e3240dbc21, s5: 0xedd07a74c4371be1, s6: 0x3915e3ecf09dafa7, s7: 0x26b09233e4e1a8fd, s8: 0x73bb636fac98764, x0: 0xebb9642674e91517, x1: 0xde97c9fa6af79a3e, x2: 0xe520b7f4c1aa4ddb, x3: 0x18afa33bbeb35c9}
    run: |
      bis s1, 37, 63, ->zero
      bis s2, 40, 4, ->sp
      bis s3, 43, 9, ->a0
      bis s4, 46, 14, ->a1
      bis s5, 49, 19, ->a2
      bis s6, 52, 24, ->a3
      bis s7, 55, 29, ->a4
      bis s8, 58, 34, ->a5
      bis x0, 61, 39, ->a6
      bis x1, 0, 44, ->a7
      bis x2, 3, 49, ->ra
      bis x3, 6, 54, ->s0
    expect: {sp: 0x30688f16fbba4dd3, a0: 0x63dff97f99598e98, a1: 0xbffff5e3240dbc21, a2: 0xfffe7a74c4371bef, a3: 0xfff5e3ecf09dafff, a4: 0xffb09233e4efffff, a5: 0xff3bb636ffffffff, a6: 0xebb9642fffffffff, a7: 0xde97cfffffffffff, ra: 0xe52ffffffffffffb, s0: 0xfffffffffffffc9}
  - name: turns 24 to 35
    given: {a6: 0xe92be1f3ea66122b, a7: 0x75bcbf556a917507, ra: 0xee11d70b3c0659b1, s0: 0x554c0d74fd0b9168, t: [0x6ab5ef38cce5b203, 0xac84e95978c2d5f0, 0x7d7516abacd16024, 0x3f366781bf5d8643], u: [0x6585e5755dfe2dac, 0x44fe8aa9b0f9e81f, 0x9847a9e2fc4b3870, 0xb44abbf3132f5121]}
    run: |
      bis t#1, 9, 59, ->s1
      bis t#2, 12, 64, ->s2
      bis t#3, 15, 5, ->s3
      bis t#4, 18, 10, ->s4
      bis u#1, 21, 15, ->s5
      bis u#2, 24, 20, ->s6
      bis u#3, 27, 25, ->s7
      bis u#4, 30, 30, ->s8
      bis a6, 33, 35, ->x0
      bis a7, 36, 40, ->x1
      bis ra, 39, 45, ->x2
      bis s0, 42, 50, ->x3
    expect: {s1: 0xfffffffffffffe0f, s2: -1, s3: 0x7d7516abacdfe024, s4: 0x3f366781bffd8643, s5: 0x6585e57ffffe2dac, s6: 0x44fe8ffffff9e81f, s7: 0x984ffffffc4b3870, s8: 0xbfffffffd32f5121, x0: 0xffffffffea66122f, x1: 0xfffffff56a917fff, x2: 0xffffff8b3c0fffff, x3: 0xfffffd74ffffffff}
  - name: turns 36 to 47
    given: {s1: 0xa7c1cdcc174afb14, s2: 0xb8f562acb76ef8aa, s3: 0x5424be3c407be881, s4: 0x54cbc69137cc21ba, s5: 0x3d775d6d13cd5641, s6: 0xcb8bcbaaecbfc41, s7: 0x5ee66fb40dcb9855, s8: 0xa21df2c5a6c66b56, x0: 0x6c2edaaf5e9cb2dd, x1: 0xaa8d360c9e2c44a3, x2: 0xbaf0cd8017e3efc6, x3: 0xe1bf04b71b5fc9a8}
    run: |
      bis s1, 45, 55, ->zero
      bis s2, 48, 60, ->sp
      bis s3, 51, 1, ->a0
      bis s4, 54, 6, ->a1
      bis s5, 57, 11, ->a2
      bis s6, 60, 16, ->a3
      bis s7, 63, 21, ->a4
      bis s8, 2, 26, ->a5
      bis x0, 5, 31, ->a6
      bis x1, 8, 36, ->a7
      bis x2, 11, 41, ->ra
      bis x3, 14, 46, ->s0
    expect: {sp: 0xffff6fffffffffff, a0: 0x542cbe3c407be881, a1: 0x5fcbc69137cc21ba, a2: 0xff775d6d13cd564f, a3: 0xfcb8bcbaaecbffff, a4: 0xdee66fb40dcfffff, a5: 0xa21df2c5affffffe, a6: 0x6c2edaaffffffffd, a7: 0xaa8d3fffffffffa3, ra: 0xbaffffffffffffc6, s0: 0xefffffffffffc9a8}
  - name: turns 48 to 60
    given: {sp: 0x166a85f4b7c828db, a0: 0xb3b4fb9d4314539d, a1: 0x9cccac6d9997e0e8, a2: 0xa379343f92ad8abf, a3: 0xafc3664b89c85760, a4: 0x5a6113b99780baf9, a5: 0x3102d35e418426c0, t: [0xbb23c207e2c588cb, 0x688bc600d4e417da, 0x53c1ba7caafb648a, 0x5b3f98edc81dafde], u: [0xf0a63d46405cea7]}
    run: |
      bis zero, 17, 51, ->s1
      bis sp, 20, 56, ->s2
      bis a0, 23, 61, ->s3
      bis a1, 26, 2, ->s4
      bis a2, 29, 7, ->s5
      bis a3, 32, 12, ->s6
      bis a4, 35, 17, ->s7
      bis a5, 38, 22, ->s8
      bis t#1, 41, 27, ->x0
      bis t#2, 44, 32, ->x1
      bis t#3, 47, 37, ->x2
      bis t#4, 50, 42, ->x3
      bis u#1, 53, 47, ->zero
    expect: {s1: 0xfffffffffffe000f, s2: 0xfffffffffff82fff, s3: 0xffffffffff9fffff, s4: 0x9cccac6d9d97e0e8, s5: 0xa379343ff2ad8abf, s6: 0xafc36fff89c85760, s7: 0x5a6ffff99780baf9, s8: 0x3fffffde418426c0, x0: 0xfffffe07e2c588cf, x1: 0xfffff600d4e41fff, x2: 0xffffba7caaffffff, x3: 0xffff98edcfffffff}
  - name: turns 61 to 63
    given: {u: [28, 0xad4df246a89a31d3, 0x941829ae8ef3c580, 0x34f8674c38126340]}
    run: bis u#2, 56, 52, ->sp; bis u#3, 59, 57, ->a0; bis u#4, 62, 62, ->a1
    expect: {sp: 0xff4dffffffffffff, a0: 0xfc1fffffffffffff, a1: -1}
