id: PTO-AVS-SCALAR-BIS-SELECTORS-001
summary: "BIS: routing, own queue, aliasing, nowhere, every code"
instruction: BIS
origin: avs fill, with the model's results
expect: {}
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
    run: "(bis t#1, 57, 11, ->t)*2"
    expect: {t: [0xff63f3e7d1f1024f, 0xff63f3e7d1f1024f, 0x8b63f3e7d1f10243]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x144211148e1ecb1]}
    run: bis t#4, 62, 25, ->t
    expect: {t: [0xc144211148ffffff, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4ec50d1f965ff687]}
    run: "(bis u#1, 22, 59, ->u)*2"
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
  - name: discard codes
    given: {a0: 0xe65743c2e7aa272c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bis a0, 15, 4, ->discard28
      bis a0, 15, 4, ->discard27
      bis a0, 15, 4, ->discard24
      bis a0, 15, 4, ->discard29
      bis a0, 15, 4, ->discard26
      bis a0, 15, 4, ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x7232450424a554f5, a0: 0x7ab47e431397c868, a1: 0xd75ed47b350e86b0, a2: 0x46e3e4c00b780a5b, a3: 0x63a0746b4561e8ea, a4: 0xd3a7b400748d83dc, a5: 0x6788567f50788259, a6: 0x643cb5e8d5636de9, a7: 0x6429aa82e7d30122, ra: 0xa05778a8d9845492, s0: 0xfb4af2fe23b479d1}
    run: |
      bis sp, 1, 3, ->s2
      bis a0, 4, 8, ->s3
      bis a1, 7, 13, ->s4
      bis a2, 10, 18, ->s5
      bis a3, 13, 23, ->s6
      bis a4, 16, 28, ->s7
      bis a5, 19, 33, ->s8
      bis a6, 22, 38, ->x0
      bis a7, 25, 43, ->x1
      bis ra, 28, 48, ->x2
      bis s0, 31, 53, ->x3
    expect: {s2: 0x7232450424a554ff, s3: 0x7ab47e431397cff8, s4: 0xd75ed47b350fffb0, s5: 0x46e3e4c00ffffe5b, s6: 0x63a0746fffffe8ea, s7: 0xd3a7bfffffff83dc, s8: 0x678ffffffff88259, x0: 0x6fffffffffe36de9, x1: 0xffffffffffd3012f, x2: 0xfffffffff9845fff, x3: 0xffffffffa3bfffff}
  - name: turns 11 to 21
    given: {s1: 0x1ca844ea565da805, s2: 0x206267bae879a00d, s3: 0x30688d16fbba4dd3, s4: 0x63df417f99598e98, s5: 0xb66c75e3240dbc21, s6: 0xedd07a74c4371be1, s7: 0x3915e3ecf09dafa7, s8: 0x26b09233e4e1a8fd, x0: 0x73bb636fac98764, x1: 0xebb9642674e91517, x2: 0xde97c9fa6af79a3e}
    run: |
      bis s1, 34, 58, ->sp
      bis s2, 37, 63, ->a0
      bis s3, 40, 4, ->a1
      bis s4, 43, 9, ->a2
      bis s5, 46, 14, ->a3
      bis s6, 49, 19, ->a4
      bis s7, 52, 24, ->a5
      bis s8, 55, 29, ->a6
      bis x0, 58, 34, ->a7
      bis x1, 61, 39, ->ra
      bis x2, 0, 44, ->s0
    expect: {sp: 0xfffffffe5fffffff, a0: -1, a1: 0x30688f16fbba4dd3, a2: 0x63dff97f99598e98, a3: 0xbffff5e3240dbc21, a4: 0xfffe7a74c4371bef, a5: 0xfff5e3ecf09dafff, a6: 0xffb09233e4efffff, a7: 0xff3bb636ffffffff, ra: 0xebb9642fffffffff, s0: 0xde97cfffffffffff}
  - name: turns 22 to 32
    given: {sp: 0x18afa33bbeb35c9, ra: 0xe92be1f3ea66122b, x3: 0xe520b7f4c1aa4ddb, t: [0x6ab5ef38cce5b203, 0xac84e95978c2d5f0, 0x7d7516abacd16024, 0x3f366781bf5d8643], u: [0x6585e5755dfe2dac, 0x44fe8aa9b0f9e81f, 0x9847a9e2fc4b3870, 0xb44abbf3132f5121]}
    run: |
      bis x3, 3, 49, ->s1
      bis sp, 6, 54, ->s2
      bis t#1, 9, 59, ->s3
      bis t#2, 12, 64, ->s4
      bis t#3, 15, 5, ->s5
      bis t#4, 18, 10, ->s6
      bis u#1, 21, 15, ->s7
      bis u#2, 24, 20, ->s8
      bis u#3, 27, 25, ->x0
      bis u#4, 30, 30, ->x1
      bis ra, 33, 35, ->x2
    expect: {s1: 0xe52ffffffffffffb, s2: 0xfffffffffffffc9, s3: 0xfffffffffffffe0f, s4: -1, s5: 0x7d7516abacdfe024, s6: 0x3f366781bffd8643, s7: 0x6585e57ffffe2dac, s8: 0x44fe8ffffff9e81f, x0: 0x984ffffffc4b3870, x1: 0xbfffffffd32f5121, x2: 0xffffffffea66122f}
  - name: turns 33 to 43
    given: {s0: 0x75bcbf556a917507, s1: 0xee11d70b3c0659b1, s2: 0x554c0d74fd0b9168, s3: 0xa7c1cdcc174afb14, s4: 0xb8f562acb76ef8aa, s5: 0x5424be3c407be881, s6: 0x54cbc69137cc21ba, s7: 0x3d775d6d13cd5641, s8: 0xcb8bcbaaecbfc41, x0: 0x5ee66fb40dcb9855, x1: 0xa21df2c5a6c66b56}
    run: |
      bis s0, 36, 40, ->x3
      bis s1, 39, 45, ->sp
      bis s2, 42, 50, ->a0
      bis s3, 45, 55, ->a1
      bis s4, 48, 60, ->a2
      bis s5, 51, 1, ->a3
      bis s6, 54, 6, ->a4
      bis s7, 57, 11, ->a5
      bis s8, 60, 16, ->a6
      bis x0, 63, 21, ->a7
      bis x1, 2, 26, ->ra
    expect: {sp: 0xffffff8b3c0fffff, a0: 0xfffffd74ffffffff, a1: 0xffffedcfffffffff, a2: 0xffff6fffffffffff, a3: 0x542cbe3c407be881, a4: 0x5fcbc69137cc21ba, a5: 0xff775d6d13cd564f, a6: 0xfcb8bcbaaecbffff, a7: 0xdee66fb40dcfffff, ra: 0xa21df2c5affffffe, x3: 0xfffffff56a917fff}
  - name: turns 44 to 54
    given: {sp: 0xbaf0cd8017e3efc6, a0: 0xe1bf04b71b5fc9a8, a1: 0x2059ddceab8c4f8d, a2: 0x166a85f4b7c828db, a3: 0xb3b4fb9d4314539d, a4: 0x9cccac6d9997e0e8, a5: 0xa379343f92ad8abf, a6: 0xafc3664b89c85760, a7: 0x5a6113b99780baf9, x2: 0x6c2edaaf5e9cb2dd, x3: 0xaa8d360c9e2c44a3}
    run: |
      bis x2, 5, 31, ->s0
      bis x3, 8, 36, ->s1
      bis sp, 11, 41, ->s2
      bis a0, 14, 46, ->s3
      bis a1, 17, 51, ->s4
      bis a2, 20, 56, ->s5
      bis a3, 23, 61, ->s6
      bis a4, 26, 2, ->s7
      bis a5, 29, 7, ->s8
      bis a6, 32, 12, ->x0
      bis a7, 35, 17, ->x1
    expect: {s0: 0x6c2edaaffffffffd, s1: 0xaa8d3fffffffffa3, s2: 0xbaffffffffffffc6, s3: 0xefffffffffffc9a8, s4: 0xfffffffffffe4f8f, s5: 0xfffffffffff82fff, s6: 0xffffffffff9fffff, s7: 0x9cccac6d9d97e0e8, s8: 0xa379343ff2ad8abf, x0: 0xafc36fff89c85760, x1: 0x5a6ffff99780baf9}
  - name: turns 55 to 63
    given: {ra: 0x3102d35e418426c0, t: [0xbb23c207e2c588cb, 0x688bc600d4e417da, 0x53c1ba7caafb648a, 0x5b3f98edc81dafde], u: [0xf0a63d46405cea7, 0xad4df246a89a31d3, 0x941829ae8ef3c580, 0x34f8674c38126340]}
    run: |
      bis ra, 38, 22, ->x2
      bis t#1, 41, 27, ->x3
      bis t#2, 44, 32, ->sp
      bis t#3, 47, 37, ->a0
      bis t#4, 50, 42, ->a1
      bis u#1, 53, 47, ->a2
      bis u#2, 56, 52, ->a3
      bis u#3, 59, 57, ->a4
      bis u#4, 62, 62, ->a5
    expect: {sp: 0xfffff600d4e41fff, a0: 0xffffba7caaffffff, a1: 0xffff98edcfffffff, a2: 0xffea63dfffffffff, a3: 0xff4dffffffffffff, a4: 0xfc1fffffffffffff, a5: -1, x2: 0x3fffffde418426c0, x3: 0xfffffe07e2c588cf}
