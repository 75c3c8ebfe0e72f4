id: AVS-PROGRAM-READ-AFTER-WRITE-002
summary: "PROGRAM: after products"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A source has what the latest instruction to write it made, however long that takes
given: {a1: 0xc00, a2: 3}
expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
cases:
- name: a product as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xe942e8aea7f00c1f, a4: -91, a5: 0x932a1f7f0f906bb6, a7: -91, s0: 0x8f449cc233687efe, s2: -91, s3: 0x3c46e5047532d0c6}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    add a0, a2, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbbc8ba0bf7d0245d, a3: 0xbbc8ba0bf7d02460, a4: 0xb97e5e7d2eb14322, a6: 0xb97e5e7d2eb14325, a7: 0xadcdd6469a397cfa, s1: 0xadcdd6469a397cfd, s2: 0xb4d4af0d5f987252, s4: 0xb4d4af0d5f987255, x3: 6}
- name: a product as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0x8efea99f033c8424, a3: -91, a4: 0x39d241f2a283b9ae, a5: -91, a6: 0xe9407901e537719f, a7: -91, s0: 0x3f7879711f566974}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    add a0, a2, ->s1
    addi x3, 1, ->x3
    add a3, a2, ->s2
    addi x3, 1, ->x3
    add a5, a2, ->s3
    addi x3, 1, ->x3
    add a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xacfbfcdd09b58c6c, a3: 0xad76c5d7e78b2d0a, a5: 0xbbc16b05afa654dd, a7: 0xbe696c535e033c5c, s1: 0xacfbfcdd09b58c6f, s2: 0xad76c5d7e78b2d0d, s3: 0xbbc16b05afa654e0, s4: 0xbe696c535e033c5f, x3: 4}
- name: a product as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xe7129a24d2db2092, a4: -91, a5: 0x3b1e536382fc70fb, a7: -91, s0: 0x357dd7ed1623a910, s2: -91, s3: 0x397e40122df6a1d8}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    mul a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb537ce6e789161b6, a3: 0xb537ce6e789161b9, a4: 0xb15afa2a88f552f1, a6: 0xb15afa2a88f552f4, a7: 0xa07987c7426afb30, s1: 0xa07987c7426afb33, s2: 0xac7ac03689e3e588, s4: 0xac7ac03689e3e58b, x3: 79}
- name: a product as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xe7ff7163122b1a52, a4: -91, a5: 0xe4db91310c9d47a7, a7: -91, s0: 0x8af715ae11baa5b5, s2: -91, s3: 0x3a587e1285a74b9c}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    sub a2, a0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb7fe542936814ef6, a3: 0x4801abd6c97eb10d, a4: 0xae92b39325d7d6f5, a6: 0x516d4c6cda28290e, a7: 0xa0e5410a352ff11f, s1: 0x5f1abef5cad00ee4, s2: 0xaf097a3790f5e2d4, s4: 0x50f685c86f0a1d2f, x3: 6}
- name: a product as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0x93ffa7b46d521d9e, a3: -91, a4: 0x3cf98b435eadd8b1, a5: -91, a6: 0x8b5a710780c6021b, a7: -91, s0: 0xe07476b901631e85}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    sub a2, a0, ->s1
    addi x3, 1, ->x3
    sub a2, a3, ->s2
    addi x3, 1, ->x3
    sub a2, a5, ->s3
    addi x3, 1, ->x3
    sub a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xbbfef71d47f658da, a3: 0xb6eca1ca1c098a13, a5: 0xa20f531682520651, a7: 0xa15d642b04295b8f, s1: 0x440108e2b809a729, s2: 0x49135e35e3f675f0, s3: 0x5df0ace97dadf9b2, s4: 0x5ea29bd4fbd6a474, x3: 4}
- name: a product as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xe804fb9d4f759c99, a4: -91, a5: 0x3e6cb8355b6f7a2c, a7: -91, s0: 0xe7972312ed1a7cf0, s2: -91, s3: 0xe10aff1c234539eb}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    sll a0, a2, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb80ef2d7ee60d5cb, a3: 0xc07796bf7306ae58, a4: 0xbb4628a0124e6e84, a6: 0xda31450092737420, a7: 0xb6c56938c74f76d0, s1: 0xb62b49c63a7bb680, s2: 0xa320fd5469cfadc1, s4: 0x1907eaa34e7d6e08, x3: 6}
- name: a product as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xe960915985dc466d, a3: -91, a4: 0x35c22588635bda58, a5: -91, a6: 0x8c1cbc649be55c6c, a7: -91, s0: 0x38a8d6fc7399b186}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    sll a0, a2, ->s1
    addi x3, 1, ->x3
    sll a3, a2, ->s2
    addi x3, 1, ->x3
    sll a5, a2, ->s3
    addi x3, 1, ->x3
    sll a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbc21b40c9194d347, a3: 0xa14670992a138f08, a5: 0xa456352dd3b01544, a7: 0xa9fa84f55acd1492, s1: 0xe10da0648ca69a38, s2: 0xa3384c9509c7840, s3: 0x22b1a96e9d80aa20, s4: 0x4fd427aad668a490, x3: 4}
- name: a product as a shift amount, at 1 to 4
  given: {a1: 0xaaaaaaaaaaaaaaad, a5: 1, s0: 0x5555555555555557}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    sll a2, a0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    mul a1, a2, ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s3
    C.BSTOP
  expect: {a0: 7, a3: 0x180, a4: 3, a6: 24, a7: 5, s1: 96, s2: 7, s3: 0x180, x3: 6}
- name: a product as a shift amount, at 5 to 8
  given: {a1: 0xaaaaaaaaaaaaaaad, a4: 0x5555555555555557, a7: 1}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a1, a2, ->a5
    mul a7, a2, ->a6
    addi x3, 1, ->x3
    sll a2, a0, ->s0
    addi x3, 1, ->x3
    sll a2, a3, ->s1
    addi x3, 1, ->x3
    sll a2, a5, ->s2
    addi x3, 1, ->x3
    sll a2, a6, ->s3
    C.BSTOP
  expect: {a0: 7, a3: 5, a5: 7, a6: 3, s0: 0x180, s1: 96, s2: 0x180, s3: 24, x3: 4}
- name: a product as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0x3a5027ccfb322e46, a4: -91, a5: 0x35a4a74ce2deab75, a7: -91, s0: 0x8b3b3109fd657e0e, s2: -91, s3: 0xe68d9e95d59f6e8c}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    bxu a0, 0, 63, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xaef07766f1968ad2, a3: 0x2ef07766f1968ad2, a4: 0xa0edf5e6a89c025f, a6: 0x20edf5e6a89c025f, a7: 0xa1b1931df8307a2a, s1: 0x21b1931df8307a2a, s2: 0xb3a8dbc180de4ba4, s4: 0x33a8dbc180de4ba4, x3: 6}
- name: a product as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xe45db4a8e551c410, a3: -91, a4: 0xe69a84ccb4a9f35d, a5: -91, a6: 0x933bb93aee05f585, a7: -91, s0: 0x36b739a747106f84}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xad191dfaaff54c30, a3: 0xb3cf8e661dfdda17, a5: 0xb9b32bb0ca11e08f, a7: 0xa425acf5d5314e8c, s1: 0x2d191dfaaff54c30, s2: 0x33cf8e661dfdda17, s3: 0x39b32bb0ca11e08f, s4: 0x2425acf5d5314e8c, x3: 4}
- name: a product as a predicate, at 1 to 4
  given: {a1: 0xaaaaaaaaaaaaaaad, a5: 1, s0: 0x5555555555555556, s3: 0x5555555555555557}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    csel a0, a2, zero, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 7, a3: 3, a4: 3, a6: 3, a7: 2, s1: 3, s2: 5, s4: 3, x3: 6}
- name: a product as a predicate, at 5 to 8
  given: {a1: 0x5555555555555557, a4: 0x5555555555555556, a6: 1}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul a6, a2, ->a7
    addi x3, 1, ->x3
    csel a0, a2, zero, ->s0
    addi x3, 1, ->x3
    csel a3, a2, zero, ->s1
    addi x3, 1, ->x3
    csel a5, a2, zero, ->s2
    addi x3, 1, ->x3
    csel a7, a2, zero, ->s3
    C.BSTOP
  expect: {a0: 5, a3: 2, a5: 3, a7: 3, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
- name: a product as a false predicate, at 1 to 4
  given: {a0: 5, a1: 3, a2: 0xfff1, a4: 5, a6: 5, s0: 5}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    csel a0, a2, a1, ->a3
    mul zero, a1, ->a4
    addi x3, 1, ->x3
    csel a4, a2, a1, ->a5
    mul zero, a1, ->a6
    (addi x3, 1, ->x3)*2
    csel a6, a2, a1, ->a7
    mul zero, a1, ->s0
    (addi x3, 1, ->x3)*3
    csel s0, a2, a1, ->s1
    C.BSTOP
  expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
- name: a product as a false predicate, at 5 to 8
  given: {a0: 5, a1: 3, a2: 5, a3: 5, a4: 5, a5: 0xfff1}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    mul zero, a1, ->a2
    mul zero, a1, ->a3
    mul zero, a1, ->a4
    addi x3, 1, ->x3
    csel a0, a5, a1, ->a6
    addi x3, 1, ->x3
    csel a2, a5, a1, ->a7
    addi x3, 1, ->x3
    csel a3, a5, a1, ->s0
    addi x3, 1, ->x3
    csel a4, a5, a1, ->s1
    C.BSTOP
  expect: {a0: 0, a2: 0, a3: 0, a4: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
- name: a product as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xe82e5eabb554d54e, a4: -91, a5: 0xe72961af8bcfbd4b, a7: -91, s0: 0xe7ee9551ed3feafb, s2: -91, s3: 0x3f4202db20ca58ea}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    csel a2, a0, zero, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xb88b1c031ffe7fea, a3: 0xb88b1c031ffe7fea, a4: 0xb57c250ea36f37e1, a6: 0xb57c250ea36f37e1, a7: 0xb7cbbff5c7bfc0f1, s1: 0xb7cbbff5c7bfc0f1, s2: 0xbdc60891625f0abe, s4: 0xbdc60891625f0abe, x3: 6}
- name: a product as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xe7ced92d3a513904, a3: -91, a4: 0x3a9fb8fa69407679, a5: -91, a6: 0x38f09854f5e36f63, a7: -91, s0: 0xe873a197f399e709}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    csel a2, a0, zero, ->s1
    addi x3, 1, ->x3
    csel a2, a3, zero, ->s2
    addi x3, 1, ->x3
    csel a2, a5, zero, ->s3
    addi x3, 1, ->x3
    csel a2, a7, zero, ->s4
    C.BSTOP
  expect: {a0: 0xb76c8b87aef3ab0c, a3: 0xafdf2aef3bc1636b, a5: 0xaad1c8fee1aa4e29, a7: 0xb95ae4c7dacdb51b, s1: 0xb76c8b87aef3ab0c, s2: 0xafdf2aef3bc1636b, s3: 0xaad1c8fee1aa4e29, s4: 0xb95ae4c7dacdb51b, x3: 4}
- name: a product as a false choice, at 1 to 4
  given: {a0: -91, a1: 0x38fb4e786fc63251, a4: -91, a5: 0x3e4f26871485d00c, a7: -91, s0: 0x8cc4a785cd3b1c23, s2: -91, s3: 0x3b81916a4a19173c}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    csel zero, a2, a0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xaaf1eb694f5296f3, a3: 0xaaf1eb694f5296f3, a4: 0xbaed73953d917024, a6: 0xbaed73953d917024, a7: 0xa64df69167b15469, s1: 0xa64df69167b15469, s2: 0xb284b43ede4b45b4, s4: 0xb284b43ede4b45b4, x3: 6}
- name: a product as a false choice, at 5 to 8
  given: {a0: -91, a1: 0x35a5539e0369bd57, a3: -91, a4: 0x902038d55d693886, a5: -91, a6: 0x8f815715c7de99f1, a7: -91, s0: 0x8d0477c75eda1ae0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    csel zero, a2, a0, ->s1
    addi x3, 1, ->x3
    csel zero, a2, a3, ->s2
    addi x3, 1, ->x3
    csel zero, a2, a5, ->s3
    addi x3, 1, ->x3
    csel zero, a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xa0effada0a3d3805, a3: 0xb060aa80183ba992, a5: 0xae840541579bcdd3, a7: 0xa70d67561c8e50a0, s1: 0xa0effada0a3d3805, s2: 0xb060aa80183ba992, s3: 0xae840541579bcdd3, s4: 0xa70d67561c8e50a0, x3: 4}
- name: a product as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0x3c1d6981b3b430ed, a3: 0xb4583c851b1c92c7, a5: -91, a6: 0x931075c23b967c7d, a7: 0xb9316146b2c37577, s1: -91, s2: 0x3951d56348041734, s3: 0xabf58029d80c459c, s5: -91, s6: 0x904e6412fc12ad4b, s7: 0xb0eb2c38f43807e1}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    cmp.eq a0, a3, ->a4
    mul a6, a2, ->a5
    addi x3, 1, ->x3
    cmp.eq a5, a7, ->s0
    mul s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s1, s3, ->s4
    mul s6, a2, ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xb4583c851b1c92c7, a4: 1, a5: 0xb9316146b2c37577, s0: 1, s1: 0xabf58029d80c459c, s4: 1, s5: 0xb0eb2c38f43807e1, s8: 1, x3: 6}
- name: a product as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xe6b180ab3aced662, a3: -91, a4: 0x3c206cb0035b5849, a5: -91, a6: 0xe8324af3d7eb2270, a7: -91, s0: 0x91011ea897654d9d, s1: 0xb4148201b06c8326, s3: 0xb46146100a1208db, s5: 0xb896e0db87c16750, s7: 0xb3035bf9c62fe8d7}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    cmp.eq a0, s1, ->s2
    addi x3, 1, ->x3
    cmp.eq a3, s3, ->s4
    addi x3, 1, ->x3
    cmp.eq a5, s5, ->s6
    addi x3, 1, ->x3
    cmp.eq a7, s7, ->s8
    C.BSTOP
  expect: {a0: 0xb4148201b06c8326, a3: 0xb46146100a1208db, a5: 0xb896e0db87c16750, a7: 0xb3035bf9c62fe8d7, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a product as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xe4efad4b66b471c6, a3: 0xaecf07e2341d5552, a5: -91, a6: 0x9460c8b0d3994e14, a7: 0xbd225a127acbea3c, s1: -91, s2: 0x8f19a7408b51ab85, s3: 0xad4cf5c1a1f5028f, s5: -91, s6: 0x3d097d20dac83ce4, s7: 0xb71c77629058b6ac}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    cmp.eq a3, a0, ->a4
    mul a6, a2, ->a5
    addi x3, 1, ->x3
    cmp.eq a7, a5, ->s0
    mul s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s3, s1, ->s4
    mul s6, a2, ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xaecf07e2341d5552, a4: 1, a5: 0xbd225a127acbea3c, s0: 1, s1: 0xad4cf5c1a1f5028f, s4: 1, s5: 0xb71c77629058b6ac, s8: 1, x3: 6}
- name: a product as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xe2bc9ebc33786be3, a3: -91, a4: 0x386df5ec9731443d, a5: -91, a6: 0x954356570fdc552b, a7: -91, s0: 0xe12e1130978ab3c6, s1: 0xa835dc349a6943a9, s3: 0xa949e1c5c593ccb7, s5: 0xbfca03052f94ff81, s7: 0xa38a3391c6a01b52}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    cmp.eq s1, a0, ->s2
    addi x3, 1, ->x3
    cmp.eq s3, a3, ->s4
    addi x3, 1, ->x3
    cmp.eq s5, a5, ->s6
    addi x3, 1, ->x3
    cmp.eq s7, a7, ->s8
    C.BSTOP
  expect: {a0: 0xa835dc349a6943a9, a3: 0xa949e1c5c593ccb7, a5: 0xbfca03052f94ff81, a7: 0xa38a3391c6a01b52, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a product as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0x9293a0f84de53451, a4: -91, a5: 0x8e28bdf550bf51a2, a7: -91, s0: 0x9435980177824b44, s2: -91, s3: 0xe4772c0fba59e057}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a0, a2, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb7bae2e8e9af9cf3, a3: 0x2730a8babd0ed6d9, a4: 0xaa7a39dff23df4e6, a6: 0xff6ead9fd6b9deb2, a7: 0xbca0c8046686e1cc, s1: 0x35e2580d3394a564, s2: 0xad65842f2f0da105, s4: 0x8308c8d8d28e30f, x3: 6}
- name: a product as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xe8214bc2223c7e92, a3: -91, a4: 0xe35c3b0ac621e674, a5: -91, a6: 0x91ea3795015abd20, a7: -91, s0: 0xe07d3713fb210c93}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    mul a0, a2, ->s1
    addi x3, 1, ->x3
    mul a3, a2, ->s2
    addi x3, 1, ->x3
    mul a5, a2, ->s3
    addi x3, 1, ->x3
    mul a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb863e34666b57bb6, a3: 0xaa14b1205265b35c, a5: 0xb5bea6bf04103760, a7: 0xa177a53bf16325b9, s1: 0x292ba9d334207322, s2: 0xfe3e1360f7311a14, s3: 0x213bf43d0c30a620, s4: 0xe466efb3d429712b, x3: 4}
- name: a product as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xe67850c2d6286aaa, a4: -91, a5: 0x8f97c0137243f53d, a7: -91, s0: 0x3e6bc98b7349211b, s2: -91, s3: 0x3d5910371e29df23}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a2, a0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb368f24882793ffe, a3: 0x1a3ad6d9876bbffa, a4: 0xaec7403a56cbdfb7, a6: 0xc55c0af04639f25, a7: 0xbb435ca259db6351, s1: 0x31ca15e70d9229f3, s2: 0xb80b30a55a7d9d69, s4: 0x282191f00f78d83b, x3: 6}
- name: a product as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0x3be8fcb64608e7d6, a3: -91, a4: 0x37f8ae5ea317ebcf, a5: -91, a6: 0xe72828e1a04a5de2, a7: -91, s0: 0x36f6eb55c0137f15}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    mul a2, a0, ->s1
    addi x3, 1, ->x3
    mul a2, a3, ->s2
    addi x3, 1, ->x3
    mul a2, a5, ->s3
    addi x3, 1, ->x3
    mul a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xb3baf622d21ab782, a3: 0xa7ea0b1be947c36d, a5: 0xb5787aa4e0df19a6, a7: 0xa4e4c201403a7d3f, s1: 0x1b30e26876502686, s2: 0xf7be2153bbd74a47, s3: 0x20696feea29d4cf2, s4: 0xeeae4603c0af77bd, x3: 4}
- name: a product as an addend, at 1 to 4
  given: {a0: -91, a1: 0xe7cb7868f1f78a56, a4: -91, a5: 0x8aaf857675e5c4c5, a7: -91, s0: 0x3c927b0b57670934, s2: -91, s3: 0x92307ebe0e31d78b}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    madd a2, a2, a0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb762693ad5e69f02, a3: 0xb762693ad5e69f0b, a4: 0xa00e906361b14e4f, a6: 0xa00e906361b14e58, a7: 0xb5b7712206351b9c, s1: 0xb5b7712206351ba5, s2: 0xb6917c3a2a9586a1, s4: 0xb6917c3a2a9586aa, x3: 6}
- name: a product as an addend, at 5 to 8
  given: {a0: -91, a1: 0x8fd3808bd4c94754, a3: -91, a4: 0xe6f5f66bdc3a176a, a5: -91, a6: 0xe99aef915ad96679, a7: -91, s0: 0x35caefd5aef328fc}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    madd a2, a2, a0, ->s1
    addi x3, 1, ->x3
    madd a2, a2, a3, ->s2
    addi x3, 1, ->x3
    madd a2, a2, a5, ->s3
    addi x3, 1, ->x3
    madd a2, a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xaf7a81a37e5bd5fc, a3: 0xb4e1e34394ae463e, a5: 0xbcd0ceb4108c336b, a7: 0xa160cf810cd97af4, s1: 0xaf7a81a37e5bd605, s2: 0xb4e1e34394ae4647, s3: 0xbcd0ceb4108c3374, s4: 0xa160cf810cd97afd, x3: 4}
- name: a product as a dividend, at 1 to 4
  given: {a0: -91, a1: 0x8ebfa73a5d3579a4, a3: 0xfff1, a5: -91, a6: 0x94597302701c8d73, s0: -91, s1: 0xe7340dac4676f1d8, s3: -91, s4: 0x8d53dc5994e22a6b}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    rem a0, a3, ->a4
    mul a6, a2, ->a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    mul s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    mul s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xac3ef5af17a06cec, a4: 0xffffffffffff4f93, a5: 0xbd0c59075055a859, a7: 0xffffffffffffbede, s0: 0xb59c2904d364d588, s2: 0xffffffffffff51ff, s3: 0xa7fb950cbea67f41, s5: 0xffffffffffff0505, x3: 6}
- name: a product as a dividend, at 5 to 8
  given: {a0: -91, a1: 0x3d5dfd4e801db772, a3: -91, a4: 0xe02ef31cbc581ea0, a5: -91, a6: 0x3f7112d0d76b84f1, a7: -91, s0: 0x38d9715288b30b3a, s1: 0xfff1}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    rem a0, s1, ->s2
    addi x3, 1, ->x3
    rem a3, s1, ->s3
    addi x3, 1, ->x3
    rem a5, s1, ->s4
    addi x3, 1, ->x3
    rem a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xb819f7eb80592656, a3: 0xa08cd95635085be0, a5: 0xbe53387286428ed3, a7: 0xaa8c53f79a1921ae, s2: 0xffffffffffff7861, s3: 0xffffffffffffd34a, s4: 0xffffffffffff01d7, s5: 0xffffffffffff23d3, x3: 4}
- name: a product as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xe179c7f5c1f5c767, a3: 0x800000000000004d, a5: -91, a6: 0x92c3d45e07afb9c5, s0: -91, s1: 0x8f27b85cb7cba65e, s3: -91, s4: 0x8d9b966340578bc1}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    div a3, a0, ->a4
    mul a6, a2, ->a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    mul s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    mul s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xa46d57e145e15635, a4: 1, a5: 0xb84b7d1a170f2d4f, a7: 1, s0: 0xad7729162762f31a, s2: 1, s3: 0xa8d2c329c106a343, s5: 1, x3: 6}
- name: a product as a divisor, at 5 to 8
  given: {a0: -91, a1: 0x398f3ca3f48635e5, a3: -91, a4: 0x8fcf5b06f5a9fd5e, a5: -91, a6: 0x38f6aca716881d5a, a7: -91, s0: 0x8d8011af1db69914, s1: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    div s1, a0, ->s2
    addi x3, 1, ->x3
    div s1, a3, ->s3
    addi x3, 1, ->x3
    div s1, a5, ->s4
    addi x3, 1, ->x3
    div s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xacadb5ebdd92a1af, a3: 0xaf6e1114e0fdf81a, a5: 0xaae405f54398580e, a7: 0xa880350d5923cb3c, s2: 1, s3: 1, s4: 1, s5: 1, x3: 4}
- name: a product as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a4: 0xb08, a5: 0x55555555555556c0, a7: 0xb08, s0: 0x180, s2: 0xb08, s3: 0xaaaaaaaaaaaaac40, memory: {0x400: 2fe2, 0x440: 6d89, 0x480: 8bd8, 0x4c0: 3f88}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    ldi [a0, 0], ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xe22f, a4: 0x440, a6: 0x896d, a7: 0x480, s1: 0xd88b, s2: 0x4c0, s4: 0x883f, x3: 6}
- name: a product as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: 097a, 0x440: 41d8, 0x480: 1707, 0x4c0: 0320}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    ldi [a0, 0], ->s1
    addi x3, 1, ->x3
    ldi [a3, 0], ->s2
    addi x3, 1, ->x3
    ldi [a5, 0], ->s3
    addi x3, 1, ->x3
    ldi [a7, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x7a09, s2: 0xd841, s3: 0x717, s4: 0x2003, x3: 4}
- name: a product as a load's index, at 1 to 4
  given: {a1: 2, a3: 0x400, a6: 0xaaaaaaaaaaaaaaac, a7: 0x440, s2: 0x5555555555555556, s3: 0x480, s6: 0x4c0, memory: {0x400: f97549718b5f49dd, 0x440: b729cd15c129e991, 0x480: 2f57f9ed4fb12995, 0x4c0: 7dcfc9f3795b99e5}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    lbu [a3, a0], ->a4
    mul a6, a2, ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    mul s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    lbu [s3, s1], ->s4
    mul a6, a2, ->s5
    (addi x3, 1, ->x3)*3
    lbu [s6, s5], ->s7
    C.BSTOP
  expect: {a0: 6, a4: 73, a5: 4, s0: 0xc1, s1: 2, s4: 0xf9, s5: 4, s7: 121, x3: 6}
- name: a product as a load's index, at 5 to 8
  given: {a1: 0xaaaaaaaaaaaaaaac, a4: 0x5555555555555556, a7: 2, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 25410507ef5d45fb, 0x440: 89c90f9739ab176b, 0x480: d7877d25dfe12597, 0x4c0: e5899df3ed4339a9}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a4, a2, ->a5
    mul a7, a2, ->a6
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a5], ->s5
    addi x3, 1, ->x3
    lbu [s6, a6], ->s7
    C.BSTOP
  expect: {a0: 4, a3: 2, a5: 2, a6: 6, s1: 0xef, s3: 15, s5: 125, s7: 57, x3: 4}
- name: a product as a store's data, at 1 to 4
  given: {a0: -91, a1: 0x35f972b2799e5beb, a3: 0x400, a4: -91, a5: 0xe881c890ea90c8e7, a6: 0x440, a7: -91, s0: 0x954c0368bee1059f, s1: 0x480, s2: -91, s3: 0x3b5f8ddc314eb45f, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    sdi a0, [a3, 0]
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa1ec58176cdb13c1, a4: 0xb98559b2bfb25ab5, a7: 0xbfe40a3a3ca310dd, s2: 0xb21ea99493ec1d1d, x3: 6, memory: {0x400: c113db6c1758eca1, 0x440: b55ab2bfb25985b9, 0x480: dd10a33c3a0ae4bf, 0x4c0: 1d1dec9394a91eb2}}
- name: a product as a store's data, at 5 to 8
  given: {a0: -91, a1: 0x8b85abdcd3cf3eaf, a3: -91, a4: 0xe8d0c3ffe2175baf, a5: -91, a6: 0xe0b5ebb964478d21, a7: -91, s0: 0x9196192b3a32ac24, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    sdi a0, [s1, 0]
    addi x3, 1, ->x3
    sdi a3, [s2, 0]
    addi x3, 1, ->x3
    sdi a5, [s3, 0]
    addi x3, 1, ->x3
    sdi a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa29103967b6dbc0d, a3: 0xba724bffa646130d, a5: 0xa221c32c2cd6a763, a7: 0xb4c24b81ae98046c, x3: 4, memory: {0x400: 0dbc6d7b960391a2, 0x440: 0d1346a6ff4b72ba, 0x480: 63a7d62c2cc321a2, 0x4c0: 6c0498ae814bc2b4}}
- name: a product as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0x8fbf9687579bf977, a3: 0x400, a4: -91, a5: 0x372f3c71c8f2a7c5, a6: 0x440, a7: -91, s0: 0x93699ba27c5378bd, s1: 0x480, s2: -91, s3: 0xe9c2613ae852feea, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    hl.sdip a2, a0, [a3, 0]
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xaf3ec39606d3ec65, a4: 0xa58db5555ad7f74f, a7: 0xba3cd2e774fa6a37, s2: 0xbd4723b0b8f8fcbe, x3: 6, memory: {0x400: 0300000000000000 65ecd30696c33eaf, 0x440: 0300000000000000 4ff7d75a55b58da5, 0x480: 0300000000000000 376afa74e7d23cba, 0x4c0: 0300000000000000 befcf8b8b02347bd}}
- name: a product as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0x91d0f460c8c516f7, a3: -91, a4: 0xe3ffe3131178a3a1, a5: -91, a6: 0xe5d73a15199c9377, a7: -91, s0: 0x90a95c13acbd50ce, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    hl.sdip a2, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a3, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a5, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xb572dd225a4f44e5, a3: 0xabffa9393469eae3, a5: 0xb185ae3f4cd5ba65, a7: 0xb1fc143b0637f26a, x3: 4, memory: {0x400: 0300000000000000 e5444f5a22dd72b5, 0x440: 0300000000000000 e3ea693439a9ffab, 0x480: 0300000000000000 65bad54c3fae85b1, 0x4c0: 0300000000000000 6af237063b14fcb1}}
- name: a product as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: 574c, 0x440: 731e, 0x480: e141, 0x4c0: 3f4f}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    sdi a2, [a0, 1]
    mul a4, a2, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    mul a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a product as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: 1b27, 0x440: f1ce, 0x480: 4d6c, 0x4c0: 1d0d}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    sdi a2, [a0, 1]
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    addi x3, 1, ->x3
    sdi a2, [a5, 1]
    addi x3, 1, ->x3
    sdi a2, [a7, 1]
    C.BSTOP
- name: a product as a store's index, at 1 to 4
  given: {a1: 0xaaaaaaaaaaaaaaac, a3: 0x400, a5: 0xaaaaaaaaaaaaaaad, a6: 0x440, s0: 1, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    sb a2, [a3, a0]
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    mul a1, a2, ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s3, s2]
    C.BSTOP
  expect: {a0: 4, a4: 7, a7: 3, s2: 4, x3: 6, memory: {0x404: 03, 0x447: 03, 0x483: 03, 0x4c4: 03}}
- name: a product as a store's index, at 5 to 8
  given: {a1: 0xaaaaaaaaaaaaaaac, a4: 1, a6: 0xaaaaaaaaaaaaaaad, s0: 0x5555555555555557, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    sb a2, [s1, a0]
    addi x3, 1, ->x3
    sb a2, [s2, a3]
    addi x3, 1, ->x3
    sb a2, [s3, a5]
    addi x3, 1, ->x3
    sb a2, [s4, a7]
    C.BSTOP
  expect: {a0: 4, a3: 3, a5: 7, a7: 5, x3: 4, memory: {0x404: 03, 0x443: 03, 0x487: 03, 0x4c5: 03}}
- name: a product as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a4: 0xb08, a5: 0x55555555555556c0, a7: 0xb08, s0: 0x180, s2: 0xb08, s3: 0xaaaaaaaaaaaaac40, memory: {0x400: 5998, 0x440: 13bc, 0x480: 2bed, 0x4c0: a739}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    ld.add [a0], a2, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x9859, a4: 0x440, a6: 0xbc13, a7: 0x480, s1: 0xed2b, s2: 0x4c0, s4: 0x39a7, x3: 6, memory: {0x400: 5c, 0x440: 16, 0x480: 2e, 0x4c0: aa}}
- name: a product as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: 79b1, 0x440: f92f, 0x480: 3536, 0x4c0: 4d50}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    ld.add [a0], a2, ->s1
    addi x3, 1, ->x3
    ld.add [a3], a2, ->s2
    addi x3, 1, ->x3
    ld.add [a5], a2, ->s3
    addi x3, 1, ->x3
    ld.add [a7], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0xb179, s2: 0x2ff9, s3: 0x3635, s4: 0x504d, x3: 4, memory: {0x400: 7c, 0x440: fc, 0x480: 38, 0x4c0: 50}}
- name: a product as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0x3dd5ce1dc6b7a9cd, a3: 0x400, a4: -91, a5: 0x8bf2c581ca732ccf, a6: 0x440, a7: -91, s0: 0x3f31c9f24a62b516, s1: 0x480, s2: -91, s3: 0xe20b7f81d8c120c1, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    sd.add [a3], a0
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xb9816a595426fd67, a4: 0xa3d850855f59866d, a7: 0xbd955dd6df281f42, s2: 0xa6227e858a436243, x3: 6, memory: {0x400: 67fd2654596a81b9, 0x440: 6d86595f8550d8a3, 0x480: 421f28dfd65d95bd, 0x4c0: 4362438a857e22a6}}
- name: a product as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xe640e6f303882990, a3: -91, a4: 0xeaa0897f0afb99c3, a5: -91, a6: 0x8c3c16c94d91856f, a7: -91, s0: 0x3584b9ad062d21cd, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    sd.add [s1], a0
    addi x3, 1, ->x3
    sd.add [s2], a3
    addi x3, 1, ->x3
    sd.add [s3], a5
    addi x3, 1, ->x3
    sd.add [s4], a7
    C.BSTOP
  expect: {a0: 0xb2c2b4d90a987cb0, a3: 0xbfe19c7d20f2cd49, a5: 0xa4b4445be8b4904d, a7: 0xa08e2d0712876567, x3: 4, memory: {0x400: b07c980ad9b4c2b2, 0x440: 49cdf2207d9ce1bf, 0x480: 4d90b4e85b44b4a4, 0x4c0: 67658712072d8ea0}}
- name: a product as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0x8e91b53b32a20c8a, a3: 0x400, a4: -91, a5: 0xe3d278d7fa192d60, a6: 0x440, a7: -91, s0: 0x3ca70937012fa0ba, s1: 0x480, s2: -91, s3: 0x3be4218e1450b85e, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    casd [a3], zero, a0, ->zero
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xabb51fb197e6259e, a4: 0xab776a87ee4b8820, a7: 0xb5f51ba5038ee22e, s2: 0xb3ac64aa3cf2291a, x3: 6, memory: {0x400: 9e25e697b11fb5ab, 0x440: 20884bee876a77ab, 0x480: 2ee28e03a51bf5b5, 0x4c0: 1a29f23caa64acb3}}
- name: a product as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xe631f460d9e3af42, a3: -91, a4: 0x3baebe7d1be276ba, a5: -91, a6: 0x8e3edf47abae41ab, a7: -91, s0: 0x923f1220fa4c51ed, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    casd [s1], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a3, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a5, ->zero
    addi x3, 1, ->x3
    casd [s4], zero, a7, ->zero
    C.BSTOP
  expect: {a0: 0xb295dd228dab0dc6, a3: 0xb30c3b7753a7642e, a5: 0xaabc9dd7030ac501, a7: 0xb6bd3662eee4f5c7, x3: 4, memory: {0x400: c60dab8d22dd95b2, 0x440: 2e64a753773b0cb3, 0x480: 01c50a03d79dbcaa, 0x4c0: c7f5e4ee6236bdb6}}
- name: a product as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xe3eaf0c791837907, a4: -91, a5: 0x358c01731b729fda, a7: -91, s0: 0x92ef1ef1b3cb0bf0, s2: -91, s3: 0x8b158c53c87ac610}
  run: |
    C.BSTART.FP FALL
    mul a1, a2, ->a0
    fadd.fd a0, a2, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xabc0d256b48a6b15, a3: 0xabc0d256b48a6b15, a4: 0xa0a404595257df8e, a6: 0xa0a404595257df8e, a7: 0xb8cd5cd51b6123d0, s1: 0xb8cd5cd51b6123d0, s2: 0xa140a4fb59705230, s4: 0xa140a4fb59705230, x3: 6, flags: inexact}
- name: a product as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x9392f34049156cd5, a3: -91, a4: 0xe68b5b445a46ccda, a5: -91, a6: 0xe585f6fc67a41131, a7: -91, s0: 0xe998f5d82afb0458}
  run: |
    C.BSTART.FP FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    fadd.fd a0, a2, ->s1
    addi x3, 1, ->x3
    fadd.fd a3, a2, ->s2
    addi x3, 1, ->x3
    fadd.fd a5, a2, ->s3
    addi x3, 1, ->x3
    fadd.fd a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbab8d9c0db40467f, a3: 0xb3a211cd0ed4668e, a5: 0xb091e4f536ec3393, a7: 0xbccae18880f10d08, s1: 0xbab8d9c0db40467f, s2: 0xb3a211cd0ed4668e, s3: 0xb091e4f536ec3393, s4: 0xbccae18880f10d08, x3: 4, flags: inexact}
- name: a product as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x9521b199f8209a26, a4: -91, a5: 0x923853ca318395b1, a7: -91, s0: 0xe2331c3fbdf96a4e, s2: -91, s3: 0x37f3cf8d853afb1b}
  run: |
    C.BSTART.FP FALL
    mul a1, a2, ->a0
    fsub.fd a2, a0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbf6514cde861ce72, a3: 0x3f6514cde861ce72, a4: 0xb6a8fb5e948ac113, a6: 0x36a8fb5e948ac113, a7: 0xa69954bf39ec3eea, s1: 0x269954bf39ec3eea, s2: 0xa7db6ea88fb0f151, s4: 0x27db6ea88fb0f151, x3: 6, flags: inexact}
- name: a product as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xe9b8bd5ef1874c95, a3: -91, a4: 0xe55bcdd1653be4a9, a5: -91, a6: 0xe6504236edf63f74, a7: -91, s0: 0xe428a726847b9838}
  run: |
    C.BSTART.FP FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    fsub.fd a2, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd a2, a3, ->s2
    addi x3, 1, ->x3
    fsub.fd a2, a5, ->s3
    addi x3, 1, ->x3
    fsub.fd a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xbd2a381cd495e5bf, a3: 0xb01369742fb3adfb, a5: 0xb2f0c6a4c9e2be5c, a7: 0xac79f5738d72c8a8, s1: 0x3d2a381cd495e5bf, s2: 0x301369742fb3adfb, s3: 0x32f0c6a4c9e2be5c, s4: 0x2c79f5738d72c8a8, x3: 4, flags: inexact}
- name: a product as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3be6697d32186f03, a4: -91, a5: 0x8d972f22dc0578eb, a7: -91, s0: 0x3c45e548291fd896, s2: -91, s3: 0xe1d0b32c0ddcef98}
  run: |
    C.BSTART.FP FALL
    mul a1, a2, ->a0
    fmadd.fd zero, zero, a0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb3b33c7796494d09, a3: 0xb3b33c7796494d09, a4: 0xa8c58d6894106ac1, a6: 0xa8c58d6894106ac1, a7: 0xb4d1afd87b5f89c2, s1: 0xb4d1afd87b5f89c2, s2: 0xa57219842996cec8, s4: 0xa57219842996cec8, x3: 6}
- name: a product as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3e7ba2d07d20f7d5, a3: -91, a4: 0x3f7d32c9bb52ae00, a5: -91, a6: 0x8ae2160371ea4c14, a7: -91, s0: 0x36222c595478f777}
  run: |
    C.BSTART.FP FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a5, ->s3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a7, ->s4
    C.BSTOP
  expect: {a0: 0xbb72e8717762e77f, a3: 0xbe77985d31f80a00, a5: 0xa0a6420a55bee43c, a7: 0xa266850bfd6ae665, s1: 0xbb72e8717762e77f, s2: 0xbe77985d31f80a00, s3: 0xa0a6420a55bee43c, s4: 0xa266850bfd6ae665, x3: 4}
- name: a product as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0x943c72b1d801481c, a3: 0xbcb558158803d854, a4: -91, a5: 0x8e21cea0e3f5c449, a6: 0xaa656be2abe14cdb, a7: -91, s0: 0xe75626ea439140a6, s1: 0xb60274becab3c1f2, s2: -91, s3: 0x8c8938abd9362d82, s4: 0xa59baa038ba28886}
  run: |
    C.BSTART COND, 128
    mul a1, a2, ->a0
    setc.eq a0, a3
    C.BSTOP
    C.BSTART COND, 128
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    setc.ne a4, a6
    C.BSTOP
    C.BSTART COND, 128
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    setc.ne a7, s1
    C.BSTOP
    C.BSTART COND, 128
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    setc.eq s2, s4
    C.BSTOP
  expect: {tpc: 0x324, a0: 0xbcb558158803d854, a4: 0xaa656be2abe14cdb, a7: 0xb60274becab3c1f2, s2: 0xa59baa038ba28886, x3: 6}
- name: a product as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0x3ba2f6f279261202, a3: -91, a4: 0x91ab86bd82a1a7fd, a5: -91, a6: 0x3fa69249e6132f06, a7: -91, s0: 0xe8ab62ab64166742, s1: 0xb2e8e4d76b723606, s2: 0xb502943887e4f7f7, s3: 0xbef3b6ddb2398d12, s4: 0xba0228022c4335c6}
  run: |
    C.BSTART COND, 128
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    setc.eq a0, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a3, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a5, s3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a7, s4
    C.BSTOP
  expect: {tpc: 0x322, a0: 0xb2e8e4d76b723606, a3: 0xb502943887e4f7f7, a5: 0xbef3b6ddb2398d12, a7: 0xba0228022c4335c6, x3: 4}
- name: a product as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0x8b6ec527ddd539fd, a3: 0xa24c4f77997fadf7, a4: -91, a5: 0x8d43c228cd6a2144, a6: 0xa7cb467a683e63cc, a7: -91, s0: 0x38ec8293e5cb8594, s1: 0xaac587bbb16290bc, s2: -91, s3: 0x93d700fc7adcdd40, s4: 0xbb8502f5709697c0}
  run: |
    C.BSTART COND, 128
    mul a1, a2, ->a0
    setc.eq a3, a0
    C.BSTOP
    C.BSTART COND, 128
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    setc.ne a6, a4
    C.BSTOP
    C.BSTART COND, 128
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    setc.ne s1, a7
    C.BSTOP
    C.BSTART COND, 128
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    setc.ne s4, s2
    C.BSTOP
  expect: {tpc: 0x23c, a0: 0xa24c4f77997fadf7, a4: 0xa7cb467a683e63cc, a7: 0xaac587bbb16290bc, s2: 0xbb8502f5709697c0, x3: 6}
- name: a product as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xe734dd3f57d08abb, a3: -91, a4: 0xe0d90fa63dcc731a, a5: -91, a6: 0xe9d0afa05885e02a, a7: -91, s0: 0x359fb8d1e24ef3a4, s1: 0xb59e97be0771a031, s2: 0xa28b2ef2b965594e, s3: 0xbd720ee10991a07e, s4: 0xa0df2a75a6ecdaec}
  run: |
    C.BSTART COND, 128
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    setc.ne s1, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s2, a3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s3, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s4, a7
    C.BSTOP
  expect: {tpc: 0x42e, a0: 0xb59e97be0771a031, a3: 0xa28b2ef2b965594e, a5: 0xbd720ee10991a07e, a7: 0xa0df2a75a6ecdaec, x3: 4}
- name: a product as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0xae, a4: 0x412, a5: 0xaaaaaaaaaaaaabb2, a7: 0x51e, s0: 0x162, s2: 0x62e, s3: 0x1bc}
  run: |
    C.BSTART DIRECT, 128
    mul a1, a2, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53c, a0: 0x20a, a3: 0x20c, a4: 0x316, a6: 0x318, a7: 0x426, s1: 0x428, s2: 0x534, s4: 0x536, x3: 6}
- name: a product as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0xaaaaaaaaaaaaab5a, a4: 0x416, a5: 0x10a, a7: 0x526, s0: 0x55555555555556ba, s2: 0x636, s3: 0x1c0}
  run: |
    C.BSTART DIRECT, 128
    mul a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    mul a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x548, a0: 0x20e, a3: 0x210, a4: 0x31e, a6: 0x320, a7: 0x42e, s1: 0x430, s2: 0x540, s4: 0x542, x3: 22}
- name: a product as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0xb0, a4: 0x414, a5: 0xaaaaaaaaaaaaabb6, a7: 0x526, s0: 0x164, s2: 0x630, s3: 0xaaaaaaaaaaaaac66}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    jr a0, 0
    addtpc 0, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    jr a4, 0
    addtpc 0, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x538, a0: 0x210, a3: 0x210, a4: 0x322, a6: 0x322, a7: 0x42c, s1: 0x42c, s2: 0x532, s4: 0x532, x3: 6}
- name: a product as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x5555555555555602, a4: 0x40a, a5: 0xaaaaaaaaaaaaabb0, a7: 0x514, s0: 0xaaaaaaaaaaaaac0a, s2: 0x622, s3: 0x1b8}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    mul a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x52e, a0: 0x206, a3: 0x206, a4: 0x310, a6: 0x310, a7: 0x41e, s1: 0x41e, s2: 0x528, s4: 0x528, x3: 22}
- name: a product as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xe740ab41827cbbaf, a4: -91, a5: 0x944b2d2c5c669415, a7: -91, s0: 0x8c1cdcfd07d0f38b, s2: -91, s3: 0x93b2177157e25a92}
  run: |
    C.BSTART.SYS FALL
    mul a1, a2, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xb5c201c48776330d, a3: 0xb5c201c48776330d, a4: 0xbce187851533bc3f, a6: 0xbce187851533bc3f, a7: 0xa45696f71772daa1, s1: 0xa45696f71772daa1, s2: 0xbb16465407a70fb6, s4: 0xbb16465407a70fb6, x3: 6}
- name: a product as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xe494eb67042ea96d, a4: -91, a5: 0x362cedb79c8a5cbe, a7: -91, s0: 0xe3e594c06bc59f65, s2: -91, s3: 0x906da7934b60a27c}
  run: |
    C.BSTART.SYS FALL
    mul a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    mul a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xadbec2350c8bfc47, a3: 0xadbec2350c8bfc47, a4: 0xa286c926d59f163a, a6: 0xa286c926d59f163a, a7: 0xabb0be414350de2f, s1: 0xabb0be414350de2f, s2: 0xb148f6b9e221e774, s4: 0xb148f6b9e221e774, x3: 22}
- name: a product as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xe9ee4ad67c28197a, a3: -91, a4: 0x9162a0855665713b, a5: -91, a6: 0x8d4695a2fb85544a, a7: -91, s0: 0x362c3fb25278da43}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    mul a4, a2, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    mul a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xbdcae08374784c6e, a3: 0xb427e190033053b1, a5: 0xa7d3c0e8f28ffcde, a7: 0xa284bf16f76a8ec9, x3: 6, memory: {0x3c0: c98e6af716bf84a2 4a5485fba295468d defc8ff2e8c0d3a7 3b71655685a06291 b153300390e127b4 0300000000000000 6e4c787483e0cabd}}
- name: a product as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0x3d2d240e25300707, a3: -91, a4: 0xe18ae7fcd307669a, a5: -91, a6: 0xe5a649f5b29950d9, a7: -91, s0: 0x3b0e5498f0bb66fd}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xb7876c2a6f901515, a3: 0xa4a0b7f6791633ce, a5: 0xb0f2dde117cbf28b, a7: 0xb12afdcad23234f7, x3: 4, memory: {0x3c0: f73432d2cafd2ab1 d95099b2f549a6e5 8bf2cb17e1ddf2b0 9a6607d3fce78ae1 ce331679f6b7a0a4 0300000000000000 1515906f2a6c87b7 01}}
- name: a product as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a3: 0x440, a4: 0xb08, a5: 0x180, a6: 0x4c0, a7: 0xb08, s0: 0x5555555555555700, s1: 0x540, s2: 0xb08, s3: 0xaaaaaaaaaaaaac80, s4: 0x5c0, memory: {0x400: 612d, 0x440: 5309455177b793fd, 0x480: 9b0b, 0x4c0: 7789331599b91d57, 0x500: 938f, 0x540: f9df954f17a5f78b, 0x580: 4388, 0x5c0: 3fe52fa74d0f7d87}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    C.BSTOP
    MCOPY [a0, a3, a2]
    C.BSTART.STD FALL
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a2]
    C.BSTART.STD FALL
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a2]
    C.BSTART.STD FALL
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a2]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 530945, 0x480: 778933, 0x500: f9df95, 0x580: 3fe52f}}
- name: a product as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 25cb, 0x440: 890c, 0x480: 0d1b, 0x4c0: 7533, 0x500: c94129415def7dc7, 0x540: a317cf79f90d9b49, 0x580: 09174f93dd9b491d, 0x5c0: fda56d75a5edf905}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s1, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s2, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, s3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s4, a2]
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: c94129, 0x440: a317cf, 0x480: 09174f, 0x4c0: fda56d}}
- name: a product as a fill's value, at 1 to 4
  given: {a1: 0x5555555555555556, a3: 0x400, a5: 0xaaaaaaaaaaaaaaac, a6: 0x440, s0: 0x5555555555555557, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    C.BSTOP
    MSET [a3, a0, a2]
    C.BSTART.STD FALL
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a2]
    C.BSTART.STD FALL
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a2]
    C.BSTART.STD FALL
    mul a1, a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s3, s2, a2]
  expect: {a0: 2, a4: 4, a7: 5, s2: 2, x3: 6, memory: {0x400: 020202, 0x440: 040404, 0x480: 050505, 0x4c0: 020202}}
- name: a product as a fill's value, at 5 to 8
  given: {a1: 0xaaaaaaaaaaaaaaac, a4: 1, a6: 0xaaaaaaaaaaaaaaad, s0: 0x5555555555555557, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a0, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a5, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a7, a2]
  expect: {a0: 4, a3: 3, a5: 7, a7: 5, x3: 4, memory: {0x400: 040404, 0x440: 030303, 0x480: 070707, 0x4c0: 050505}}
- name: a product as a copy's length, at 1 to 4
  given: {a1: 0x5555555555555557, a3: 0x400, a4: 0x440, a6: 0x5555555555555556, a7: 0x480, s0: 0x4c0, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 3fc50b3d2117af5f, 0x4c0: 65e55d21e77709a1, 0x540: e39bf97339f5f799, 0x5c0: 13cf693b43b92f33}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    mul a6, a2, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.STD FALL
    mul a6, a2, ->s1
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s1]
    C.BSTART.STD FALL
    mul a6, a2, ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s5, s6, s4]
  expect: {a0: 5, a5: 2, s1: 2, s4: 2, x3: 6, memory: {0x400: 3fc50b3d21, 0x480: 65e5, 0x500: e39b, 0x580: 13cf}}
- name: a product as a copy's length, at 5 to 8
  given: {a1: 0x5555555555555557, a4: 1, a6: 0x5555555555555556, s0: 0xaaaaaaaaaaaaaaad, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, s5: 0x500, s6: 0x540, s7: 0x580, s8: 0x5c0, memory: {0x440: 477363f985071fb5, 0x4c0: c7c30ffd4131572f, 0x540: 0b17abef01c327dd, 0x5c0: 5b053d71271f1def}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s1, s2, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s3, s4, a3]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s5, s6, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s7, s8, a7]
  expect: {a0: 5, a3: 3, a5: 2, a7: 7, x3: 4, memory: {0x400: 477363f985, 0x480: c7c30f, 0x500: 0b17, 0x580: 5b053d71271f1d}}
- name: a product as a dimension, at 1 to 4
  given: {a1: 0xaaaaaaaaaaaaaaac, a4: 1, a7: 2}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a4, a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a1, a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a7, a2, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 3, a5: 4, a6: 6, x3: 6, tiles: {T#1: U8 shape=16x8 | 3*4, T#2: U8 shape=16x8 | 3 3 3, T#3: U8 shape=16x8 | 3*4, T#4: U8 | 3*6}}
- name: a product as a dimension, at 5 to 8
  given: {a1: 0x5555555555555557, a4: 2, a6: 0xaaaaaaaaaaaaaaad}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul a4, a2, ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 6, a5: 7, a7: 6, x3: 4, tiles: {T#1: U8 | 3*5, T#2: U8 | 3*6, T#3: U8 valid=1x7 repeat | 3, T#4: U8 | 3*6}}
- name: a product as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xe231fa62a6961bbf, a3: -91, a4: 0x8fa71fe47b7ae26c, a5: -91, a6: 0x926686f6e00b876a, a7: -91, s0: 0x3ef86ffecb7102fb}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a4, a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa695ef27f3c2533d
    a3: 0xaef55fad7270a744
    a5: 0xb73394e4a022963e
    a7: 0xbce94ffc625308f1
    x3: 6
    tiles:
      T#1: U32 | 0xf3c2533d | 0xf3c2533d
      T#2: U32 | 0x7270a744 | 0x7270a744
      T#3: U32 | 0xa022963e | 0xa022963e
      T#4: U32 | 0x625308f1 | 0x625308f1
- name: a product as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xe3016e6d831cd602, a3: -91, a4: 0x910a729d2b397c21, a5: -91, a6: 0xe647989633b40851, a7: -91, s0: 0x3b12ac9cb5e8148d}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a6, a2, ->a5
    mul s0, a2, ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa9044b4889568206
    a3: 0xb31f57d781ac7463
    a5: 0xb2d6c9c29b1c18f3
    a7: 0xb13805d621b83da7
    x3: 4
    tiles:
      T#1: U32 | 0x89568206 | 0x89568206
      T#2: U32 | 0x81ac7463 | 0x81ac7463
      T#3: U32 | 0x9b1c18f3 | 0x9b1c18f3
      T#4: U32 | 0x21b83da7 | 0x21b83da7
- name: a product as a tile's stride, at 1 to 4
  given: {a1: 2, a3: 0x400, a5: 0xaaaaaaaaaaaaaaad, a6: 0x440, s0: 0x5555555555555556, s1: 0x480, s3: 1, s4: 0x4c0, memory: {0x400: af179fd517e93b0f, 0x440: 07dd57a97feb3309, 0x480: 3f575f35e97f6353, 0x4c0: c361ab2b63cd7db9}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a5, a2, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a4: 7, a7: 2, s2: 3, x3: 6, tiles: {T#1: U8 | 175 | 59, T#2: U8 | 7 | 9, T#3: U8 | 63 | 95, T#4: U8 | 195 | 43}}
- name: a product as a tile's stride, at 5 to 8
  given: {a1: 1, a4: 0x5555555555555557, a7: 2, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 61bf95d93f9f7d03, 0x440: 2b9d0919d96dbd9b, 0x480: 6b1bcffd8fa783d9, 0x4c0: 1701adb515df3b51}}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    mul a4, a2, ->a3
    mul a1, a2, ->a5
    mul a7, a2, ->a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 5, a5: 3, a6: 6, x3: 4, tiles: {T#1: U8 | 97 | 217, T#2: U8 | 43 | 109, T#3: U8 | 107 | 253, T#4: U8 | 23 | 59}}
- name: a high product as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xd9389cb238e00000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xd231df911b720000, s0: -91, s1: 0xdffa9fdc06b80000, s3: -91, s4: 0xdce47616bb540000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    add a0, a3, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    add a5, a3, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    add s0, a3, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffec9c4e591c70, a4: 0xffffec9c4e591c73, a5: 0xffffe918efc88db9, a7: 0xffffe918efc88dbc, s0: 0xffffeffd4fee035c, s2: 0xffffeffd4fee035f, s3: 0xffffee723b0b5daa, s5: 0xffffee723b0b5dad, x3: 6}
- name: a high product as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xd66b3c91d9420000, a2: 0x800000000000, a3: -91, a4: 0xde8337b5e1600000, a5: -91, a6: 0xd9cd9f98a4920000, a7: -91, s0: 0xdff030efaf1a0000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    add a0, s1, ->s2
    addi x3, 1, ->x3
    add a3, s1, ->s3
    addi x3, 1, ->x3
    add a5, s1, ->s4
    addi x3, 1, ->x3
    add a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffeb359e48eca1, a3: 0xffffef419bdaf0b0, a5: 0xffffece6cfcc5249, a7: 0xffffeff81877d78d, s2: 0xffffeb359e48eca4, s3: 0xffffef419bdaf0b3, s4: 0xffffece6cfcc524c, s5: 0xffffeff81877d790, x3: 4}
- name: a high product as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xdccbdb2102d00000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xd0ab0feef3ca0000, s0: -91, s1: 0xdf35e04c67900000, s3: -91, s4: 0xdb70a49c37dc0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*10
    add a0, a3, ->a4
    hl.mul a6, a2, ->ra, a5
    (addi x3, 1, ->x3)*15
    add a5, a3, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*22
    add s0, a3, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*32
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffee65ed908168, a4: 0xffffee65ed90816b, a5: 0xffffe85587f779e5, a7: 0xffffe85587f779e8, s0: 0xffffef9af02633c8, s2: 0xffffef9af02633cb, s3: 0xffffedb8524e1bee, s5: 0xffffedb8524e1bf1, x3: 79}
- name: a high product as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xd86cb26e29800000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xd953c3c733020000, s0: -91, s1: 0xd84b74b2a0dc0000, s3: -91, s4: 0xd9f4faf6d73e0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    sub a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    sub a3, a5, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    sub a3, s0, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    sub a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffec36593714c0, a4: 0x13c9a6c8eb43, a5: 0xffffeca9e1e39981, a7: 0x13561e1c6682, s0: 0xffffec25ba59506e, s2: 0x13da45a6af95, s3: 0xffffecfa7d7b6b9f, s5: 0x130582849464, x3: 6}
- name: a high product as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xd53c0aa2a7140000, a2: 0x800000000000, a3: -91, a4: 0xd1d3aefb31fa0000, a5: -91, a6: 0xd30a604ad2d60000, a7: -91, s0: 0xdbe94c0f07580000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sub s1, a0, ->s2
    addi x3, 1, ->x3
    sub s1, a3, ->s3
    addi x3, 1, ->x3
    sub s1, a5, ->s4
    addi x3, 1, ->x3
    sub s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffea9e0551538a, a3: 0xffffe8e9d77d98fd, a5: 0xffffe9853025696b, a7: 0xffffedf4a60783ac, s2: 0x1561faaeac79, s3: 0x171628826706, s4: 0x167acfda9698, s5: 0x120b59f87c57, x3: 4}
- name: a high product as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xdbf5c57685d60000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xd8210003464e0000, s0: -91, s1: 0xd6e5554b91c00000, s3: -91, s4: 0xdee33fbbbb0a0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    sll a0, a3, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    sll a5, a3, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    sll s0, a3, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    sll s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffedfae2bb42eb, a4: 0xffff6fd715da1758, a5: 0xffffec108001a327, a7: 0xffff6084000d1938, s0: 0xffffeb72aaa5c8e0, s2: 0xffff5b95552e4700, s3: 0xffffef719fdddd85, s5: 0xffff7b8cfeeeec28, x3: 6}
- name: a high product as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xdd4cffb716a80000, a2: 0x800000000000, a3: -91, a4: 0xd9eac8c33b6a0000, a5: -91, a6: 0xd4638964b0640000, a7: -91, s0: 0xdeb6f221df440000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sll a0, s1, ->s2
    addi x3, 1, ->x3
    sll a3, s1, ->s3
    addi x3, 1, ->x3
    sll a5, s1, ->s4
    addi x3, 1, ->x3
    sll a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffeea67fdb8b54, a3: 0xffffecf564619db5, a5: 0xffffea31c4b25832, a7: 0xffffef5b7910efa2, s2: 0xffff7533fedc5aa0, s3: 0xffff67ab230ceda8, s4: 0xffff518e2592c190, s5: 0xffff7adbc8877d10, x3: 4}
- name: a high product as a shift amount, at 1 to 4
  given: {a1: 0x80000, a2: 0x800000000000, a3: 3, a6: 0xc0000, s3: 0xa0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    sll a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    sll a3, a5, ->a7
    hl.mul a6, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    sll a3, s0, ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    sll a3, s2, ->s4
    C.BSTOP
  expect: {a0: 4, a4: 48, a5: 6, a7: 0xc0, s0: 6, s1: 0xc0, s2: 5, s4: 96, x3: 6}
- name: a high product as a shift amount, at 5 to 8
  given: {a1: 0x40000, a2: 0x800000000000, a4: 0xc0000, a6: 0x80000, s0: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul a4, a2, ->ra, a7
    addi x3, 1, ->x3
    sll s0, a0, ->s1
    addi x3, 1, ->x3
    sll s0, a3, ->s2
    addi x3, 1, ->x3
    sll s0, a5, ->s3
    addi x3, 1, ->x3
    sll s0, a7, ->s4
    C.BSTOP
  expect: {a0: 2, a3: 6, a5: 4, a7: 6, s1: 12, s2: 0xc0, s3: 48, s4: 0xc0, x3: 4}
- name: a high product as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xddbc6dc08f8a0000, a2: 0x800000000000, a4: -91, a5: 0xd196c875dc960000, a7: -91, s0: 0xd472fc76fd760000, s2: -91, s3: 0xd32779459b1a0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    bxu a0, 0, 63, ->a3
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xffffeede36e047c5, a3: 0x7fffeede36e047c5, a4: 0xffffe8cb643aee4b, a6: 0x7fffe8cb643aee4b, a7: 0xffffea397e3b7ebb, s1: 0x7fffea397e3b7ebb, s2: 0xffffe993bca2cd8d, s4: 0x7fffe993bca2cd8d, x3: 6}
- name: a high product as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xd24a3aa7395e0000, a2: 0x800000000000, a3: -91, a4: 0xd1c6237d7e2a0000, a5: -91, a6: 0xded3ec953af00000, a7: -91, s0: 0xd7eb50387fe80000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xffffe9251d539caf, a3: 0xffffe8e311bebf15, a5: 0xffffef69f64a9d78, a7: 0xffffebf5a81c3ff4, s1: 0x7fffe9251d539caf, s2: 0x7fffe8e311bebf15, s3: 0x7fffef69f64a9d78, s4: 0x7fffebf5a81c3ff4, x3: 4}
- name: a high product as a predicate, at 1 to 4
  given: {a1: 0xa0000, a2: 0x800000000000, a3: 3, a6: 0xe0000, s1: 0x80000, s4: 0x60000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    csel a0, a3, zero, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    csel a5, a3, zero, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, zero, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    csel s3, a3, zero, ->s5
    C.BSTOP
  expect: {a0: 5, a4: 3, a5: 7, a7: 3, s0: 4, s2: 3, s3: 3, s5: 3, x3: 6}
- name: a high product as a predicate, at 5 to 8
  given: {a1: 0xa0000, a2: 0x800000000000, a4: 0x60000, a6: 0x40000, s0: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul a1, a2, ->ra, a7
    addi x3, 1, ->x3
    csel a0, s0, zero, ->s1
    addi x3, 1, ->x3
    csel a3, s0, zero, ->s2
    addi x3, 1, ->x3
    csel a5, s0, zero, ->s3
    addi x3, 1, ->x3
    csel a7, s0, zero, ->s4
    C.BSTOP
  expect: {a0: 5, a3: 3, a5: 2, a7: 5, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a high product as a false predicate, at 1 to 4
  given: {a0: 5, a1: 0x800000000000, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
  run: |
    C.BSTART.STD FALL
    hl.mul zero, a1, ->ra, a0
    csel a0, a2, a3, ->a4
    hl.mul zero, a1, ->ra, a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a6
    hl.mul zero, a1, ->ra, a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, a3, ->s0
    hl.mul zero, a1, ->ra, s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, a3, ->s2
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
- name: a high product as a false predicate, at 5 to 8
  given: {a0: 5, a1: 0x800000000000, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul zero, a1, ->ra, a0
    hl.mul zero, a1, ->ra, a2
    hl.mul zero, a1, ->ra, a3
    hl.mul zero, a1, ->ra, a4
    addi x3, 1, ->x3
    csel a0, a5, a6, ->a7
    addi x3, 1, ->x3
    csel a2, a5, a6, ->s0
    addi x3, 1, ->x3
    csel a3, a5, a6, ->s1
    addi x3, 1, ->x3
    csel a4, a5, a6, ->s2
    C.BSTOP
  expect: {a0: 0, a2: 0, a3: 0, a4: 0, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
- name: a high product as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xd5e9e743b0100000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xd15f88ece38e0000, s0: -91, s1: 0xd32dfdc231ac0000, s3: -91, s4: 0xdc370a62e2dc0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    csel a3, a0, zero, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    csel a3, a5, zero, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    csel a3, s0, zero, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    csel a3, s3, zero, ->s5
    C.BSTOP
  expect: {a0: 0xffffeaf4f3a1d808, a4: 0xffffeaf4f3a1d808, a5: 0xffffe8afc47671c7, a7: 0xffffe8afc47671c7, s0: 0xffffe996fee118d6, s2: 0xffffe996fee118d6, s3: 0xffffee1b8531716e, s5: 0xffffee1b8531716e, x3: 6}
- name: a high product as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xdd2b420e4b840000, a2: 0x800000000000, a3: -91, a4: 0xd931979e3c980000, a5: -91, a6: 0xda947c95630e0000, a7: -91, s0: 0xdaf86a611d760000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    csel s1, a0, zero, ->s2
    addi x3, 1, ->x3
    csel s1, a3, zero, ->s3
    addi x3, 1, ->x3
    csel s1, a5, zero, ->s4
    addi x3, 1, ->x3
    csel s1, a7, zero, ->s5
    C.BSTOP
  expect: {a0: 0xffffee95a10725c2, a3: 0xffffec98cbcf1e4c, a5: 0xffffed4a3e4ab187, a7: 0xffffed7c35308ebb, s2: 0xffffee95a10725c2, s3: 0xffffec98cbcf1e4c, s4: 0xffffed4a3e4ab187, s5: 0xffffed7c35308ebb, x3: 4}
- name: a high product as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xd68f03155f960000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xdda881953f4e0000, s0: -91, s1: 0xd6d139b3be580000, s3: -91, s4: 0xd5a70cfa02c20000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    csel zero, a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    csel zero, a3, a5, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    csel zero, a3, s0, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    csel zero, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffeb47818aafcb, a4: 0xffffeb47818aafcb, a5: 0xffffeed440ca9fa7, a7: 0xffffeed440ca9fa7, s0: 0xffffeb689cd9df2c, s2: 0xffffeb689cd9df2c, s3: 0xffffead3867d0161, s5: 0xffffead3867d0161, x3: 6}
- name: a high product as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xd63c6a8e13140000, a2: 0x800000000000, a3: -91, a4: 0xd450b20aa9d00000, a5: -91, a6: 0xd464f15232980000, a7: -91, s0: 0xda54345959c00000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    csel zero, s1, a0, ->s2
    addi x3, 1, ->x3
    csel zero, s1, a3, ->s3
    addi x3, 1, ->x3
    csel zero, s1, a5, ->s4
    addi x3, 1, ->x3
    csel zero, s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffeb1e3547098a, a3: 0xffffea28590554e8, a5: 0xffffea3278a9194c, a7: 0xffffed2a1a2cace0, s2: 0xffffeb1e3547098a, s3: 0xffffea28590554e8, s4: 0xffffea3278a9194c, s5: 0xffffed2a1a2cace0, x3: 4}
- name: a high product as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xd512c054b5040000, a2: 0x800000000000, a3: 0xffffea89602a5a82, a5: -91, a6: 0xda5394aca2300000, a7: 0xffffed29ca565118, s1: -91, s2: 0xd9c9ad7aa68a0000, s3: 0xffffece4d6bd5345, s5: -91, s6: 0xdbe7d535d6ea0000, s7: 0xffffedf3ea9aeb75}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    cmp.eq a0, a3, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    cmp.eq a5, a7, ->s0
    hl.mul s2, a2, ->ra, s1
    (addi x3, 1, ->x3)*2
    cmp.eq s1, s3, ->s4
    hl.mul s6, a2, ->ra, s5
    (addi x3, 1, ->x3)*3
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xffffea89602a5a82, a4: 1, a5: 0xffffed29ca565118, s0: 1, s1: 0xffffece4d6bd5345, s4: 1, s5: 0xffffedf3ea9aeb75, s8: 1, x3: 6}
- name: a high product as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xd837d9875ffc0000, a2: 0x800000000000, a3: -91, a4: 0xdacd26f14ff20000, a5: -91, a6: 0xdc29864411020000, a7: -91, s0: 0xd33097514df20000, s1: 0xffffec1becc3affe, s3: 0xffffed669378a7f9, s5: 0xffffee14c3220881, s7: 0xffffe9984ba8a6f9}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    cmp.eq a0, s1, ->s2
    addi x3, 1, ->x3
    cmp.eq a3, s3, ->s4
    addi x3, 1, ->x3
    cmp.eq a5, s5, ->s6
    addi x3, 1, ->x3
    cmp.eq a7, s7, ->s8
    C.BSTOP
  expect: {a0: 0xffffec1becc3affe, a3: 0xffffed669378a7f9, a5: 0xffffee14c3220881, a7: 0xffffe9984ba8a6f9, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a high product as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xdcbfe75a87560000, a2: 0x800000000000, a3: 0xffffee5ff3ad43ab, a5: -91, a6: 0xd3ad9186f0260000, a7: 0xffffe9d6c8c37813, s1: -91, s2: 0xdbfe59b4c1a40000, s3: 0xffffedff2cda60d2, s5: -91, s6: 0xddf076b0a4320000, s7: 0xffffeef83b585219}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    cmp.eq a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    cmp.eq a7, a5, ->s0
    hl.mul s2, a2, ->ra, s1
    (addi x3, 1, ->x3)*2
    cmp.eq s3, s1, ->s4
    hl.mul s6, a2, ->ra, s5
    (addi x3, 1, ->x3)*3
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xffffee5ff3ad43ab, a4: 1, a5: 0xffffe9d6c8c37813, s0: 1, s1: 0xffffedff2cda60d2, s4: 1, s5: 0xffffeef83b585219, s8: 1, x3: 6}
- name: a high product as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xdd81af9396760000, a2: 0x800000000000, a3: -91, a4: 0xd3f2bbe91af60000, a5: -91, a6: 0xd41a335352b00000, a7: -91, s0: 0xd50f2bf7b02c0000, s1: 0xffffeec0d7c9cb3b, s3: 0xffffe9f95df48d7b, s5: 0xffffea0d19a9a958, s7: 0xffffea8795fbd816}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    cmp.eq s1, a0, ->s2
    addi x3, 1, ->x3
    cmp.eq s3, a3, ->s4
    addi x3, 1, ->x3
    cmp.eq s5, a5, ->s6
    addi x3, 1, ->x3
    cmp.eq s7, a7, ->s8
    C.BSTOP
  expect: {a0: 0xffffeec0d7c9cb3b, a3: 0xffffe9f95df48d7b, a5: 0xffffea0d19a9a958, a7: 0xffffea8795fbd816, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a high product as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xdf598d9493980000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xda2ee82aed7a0000, s0: -91, s1: 0xdc347cd96e240000, s3: -91, s4: 0xdd7dfcd597e40000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    mul a0, a3, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    mul a5, a3, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    mul s0, a3, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    mul s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffefacc6ca49cc, a4: 0xffffcf06545edd64, a5: 0xffffed17741576bd, a7: 0xffffc7465c406437, s0: 0xffffee1a3e6cb712, s2: 0xffffca4ebb462536, s3: 0xffffeebefe6acbf2, s5: 0xffffcc3cfb4063d6, x3: 6}
- name: a high product as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xd14ae5349bc20000, a2: 0x800000000000, a3: -91, a4: 0xd73694d1d7d80000, a5: -91, a6: 0xdb00a12d33560000, a7: -91, s0: 0xda399926e3dc0000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    mul a0, s1, ->s2
    addi x3, 1, ->x3
    mul a3, s1, ->s3
    addi x3, 1, ->x3
    mul a5, s1, ->s4
    addi x3, 1, ->x3
    mul a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffe8a5729a4de1, a3: 0xffffeb9b4a68ebec, a5: 0xffffed80509699ab, a7: 0xffffed1ccc9371ee, s2: 0xffffb9f057cee9a3, s3: 0xffffc2d1df3ac3c4, s4: 0xffffc880f1c3cd01, s5: 0xffffc75665ba55ca, x3: 4}
- name: a high product as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xd7e61c062ac40000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xd59c4de6f52c0000, s0: -91, s1: 0xd29ba2c6873e0000, s3: -91, s4: 0xd39fbc8530300000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    mul a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    mul a3, a5, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    mul a3, s0, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    mul a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffebf30e031562, a4: 0xffffc3d92a094026, a5: 0xffffeace26f37a96, a7: 0xffffc06a74da6fc2, s0: 0xffffe94dd163439f, s2: 0xffffbbe97429cadd, s3: 0xffffe9cfde429818, s5: 0xffffbd6f9ac7c848, x3: 6}
- name: a high product as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xd4f44af4363c0000, a2: 0x800000000000, a3: -91, a4: 0xd06c1c3ac2280000, a5: -91, a6: 0xddb3b4c0faa00000, a7: -91, s0: 0xd0d0e7dc84b80000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    mul s1, a0, ->s2
    addi x3, 1, ->x3
    mul s1, a3, ->s3
    addi x3, 1, ->x3
    mul s1, a5, ->s4
    addi x3, 1, ->x3
    mul s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffea7a257a1b1e, a3: 0xffffe8360e1d6114, a5: 0xffffeed9da607d50, a7: 0xffffe86873ee425c, s2: 0xffffbf6e706e515a, s3: 0xffffb8a22a58233c, s4: 0xffffcc8d8f2177f0, s5: 0xffffb9395bcac714, x3: 4}
- name: a high product as an addend, at 1 to 4
  given: {a0: -91, a1: 0xd670dd1032d20000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xd003d52d194e0000, s0: -91, s1: 0xd26e8e5977ec0000, s3: -91, s4: 0xd8d50f9b2c140000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    madd a3, a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    madd a3, a3, a5, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    madd a3, a3, s0, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    madd a3, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffeb386e881969, a4: 0xffffeb386e881972, a5: 0xffffe801ea968ca7, a7: 0xffffe801ea968cb0, s0: 0xffffe937472cbbf6, s2: 0xffffe937472cbbff, s3: 0xffffec6a87cd960a, s5: 0xffffec6a87cd9613, x3: 6}
- name: a high product as an addend, at 5 to 8
  given: {a0: -91, a1: 0xd8440c5c0f240000, a2: 0x800000000000, a3: -91, a4: 0xd18eef228f680000, a5: -91, a6: 0xd0531ba859740000, a7: -91, s0: 0xdb91972710060000, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    madd s1, s1, a0, ->s2
    addi x3, 1, ->x3
    madd s1, s1, a3, ->s3
    addi x3, 1, ->x3
    madd s1, s1, a5, ->s4
    addi x3, 1, ->x3
    madd s1, s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffec22062e0792, a3: 0xffffe8c7779147b4, a5: 0xffffe8298dd42cba, a7: 0xffffedc8cb938803, s2: 0xffffec22062e079b, s3: 0xffffe8c7779147bd, s4: 0xffffe8298dd42cc3, s5: 0xffffedc8cb93880c, x3: 4}
- name: a high product as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xd6960542630c0000, a2: 0x800000000000, a3: 0xfff1, a5: -91, a6: 0xd3af06cb19d20000, s0: -91, s1: 0xd1bc2cf4d9de0000, s3: -91, s4: 0xd656e924a48e0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    rem a0, a3, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffeb4b02a13186, a4: 0xffffffffffff24e1, a5: 0xffffe9d783658ce9, a7: 0xffffffffffffc526, s0: 0xffffe8de167a6cef, s2: 0xffffffffffff6825, s3: 0xffffeb2b74925247, s5: 0xffffffffffffd6fb, x3: 6}
- name: a high product as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xded6f99fc3860000, a2: 0x800000000000, a3: -91, a4: 0xd60b3e6b29ea0000, a5: -91, a6: 0xd9969fe9263c0000, a7: -91, s0: 0xd8bac53afcc20000, s1: 0xfff1}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    rem a0, s1, ->s2
    addi x3, 1, ->x3
    rem a3, s1, ->s3
    addi x3, 1, ->x3
    rem a5, s1, ->s4
    addi x3, 1, ->x3
    rem a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffef6b7ccfe1c3, a3: 0xffffeb059f3594f5, a5: 0xffffeccb4ff4931e, a7: 0xffffec5d629d7e61, s2: 0xffffffffffff9e95, s3: 0xffffffffffff77fd, s4: 0xffffffffffff6030, s5: 0xffffffffffff02bb, x3: 4}
- name: a high product as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xd59ca44e56ce0000, a2: 0x800000000000, a3: 0x800000000000004d, a5: -91, a6: 0xd616c704be220000, s0: -91, s1: 0xd9b61a050a5c0000, s3: -91, s4: 0xd403159f3d740000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    div a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffeace52272b67, a4: 0x60a17, a5: 0xffffeb0b63825f11, a7: 0x61bb1, s0: 0xffffecdb0d02852e, s2: 0x6afa1, s3: 0xffffea018acf9eba, s5: 0x5d1dc, x3: 6}
- name: a high product as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xdea31615d9080000, a2: 0x800000000000, a3: -91, a4: 0xddc5fe28d8360000, a5: -91, a6: 0xd717a52f1adc0000, a7: -91, s0: 0xd05cf02629800000, s1: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    div s1, a0, ->s2
    addi x3, 1, ->x3
    div s1, a3, ->s3
    addi x3, 1, ->x3
    div s1, a5, ->s4
    addi x3, 1, ->x3
    div s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffef518b0aec84, a3: 0xffffeee2ff146c1b, a5: 0xffffeb8bd2978d6e, a7: 0xffffe82e781314c0, s2: 0x7ac55, s3: 0x77ac4, s4: 0x6420c, s5: 0x55fbd, x3: 4}
- name: a high product as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a4: 0xb08, a5: 0x8800000, a7: 0xb08, s0: 0x9000000, s2: 0xb08, s3: 0x9800000, memory: {0x400: bd75, 0x440: afee, 0x480: 67ce, 0x4c0: 71b4}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    ldi [a0, 0], ->a3
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x75bd, a4: 0x440, a6: 0xeeaf, a7: 0x480, s1: 0xce67, s2: 0x4c0, s4: 0xb471, x3: 6}
- name: a high product as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, memory: {0x400: fd, 0x440: 2b13, 0x480: 7775, 0x4c0: 199e}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    ldi [a0, 0], ->s1
    addi x3, 1, ->x3
    ldi [a3, 0], ->s2
    addi x3, 1, ->x3
    ldi [a5, 0], ->s3
    addi x3, 1, ->x3
    ldi [a7, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0xfd, s2: 0x132b, s3: 0x7577, s4: 0x9e19, x3: 4}
- name: a high product as a load's index, at 1 to 4
  given: {a1: 0xe0000, a2: 0x800000000000, a3: 0x400, a6: 0xa0000, a7: 0x440, s2: 0x480, s5: 0x60000, s6: 0x4c0, memory: {0x400: b56bc7874fb12b4f, 0x440: cd43574b353bd195, 0x480: 8bf7e5c32bd3a1eb, 0x4c0: 3965751355970161}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    lbu [a3, a0], ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    hl.mul a1, a2, ->ra, s1
    (addi x3, 1, ->x3)*2
    lbu [s2, s1], ->s3
    hl.mul s5, a2, ->ra, s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 7, a4: 79, a5: 5, s0: 59, s1: 7, s3: 0xeb, s4: 3, s7: 19, x3: 6}
- name: a high product as a load's index, at 5 to 8
  given: {a1: 0xc0000, a2: 0x800000000000, a4: 0x60000, a6: 0x80000, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 61095bad07ffd5e1, 0x440: 654d65e33981610d, 0x480: d1ab5fd3933dcbbf, 0x4c0: e95f8bd18179c7e9}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul a6, a2, ->ra, a7
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a5], ->s5
    addi x3, 1, ->x3
    lbu [s6, a7], ->s7
    C.BSTOP
  expect: {a0: 6, a3: 3, a5: 4, a7: 4, s1: 0xd5, s3: 0xe3, s5: 0x93, s7: 0x81, x3: 4}
- name: a high product as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xdca425a77a680000, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0xd01fa4f20ab20000, a6: 0x440, a7: -91, s0: 0xd8224ec8712c0000, s1: 0x480, s2: -91, s3: 0xdecfe5fe46d40000, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    sdi a0, [a3, 0]
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffee5212d3bd34, a4: 0xffffe80fd2790559, a7: 0xffffec1127643896, s2: 0xffffef67f2ff236a, x3: 6, memory: {0x400: 34bdd31252eeffff, 0x440: 590579d20fe8ffff, 0x480: 9638642711ecffff, 0x4c0: 6a23fff267efffff}}
- name: a high product as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xd82d212c4aa40000, a2: 0x800000000000, a3: -91, a4: 0xd2ca3440e3480000, a5: -91, a6: 0xd73bff6902a60000, a7: -91, s0: 0xd051687558ae0000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sdi a0, [s1, 0]
    addi x3, 1, ->x3
    sdi a3, [s2, 0]
    addi x3, 1, ->x3
    sdi a5, [s3, 0]
    addi x3, 1, ->x3
    sdi a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffec1690962552, a3: 0xffffe9651a2071a4, a5: 0xffffeb9dffb48153, a7: 0xffffe828b43aac57, x3: 4, memory: {0x400: 5225969016ecffff, 0x440: a471201a65e9ffff, 0x480: 5381b4ff9debffff, 0x4c0: 57ac3ab428e8ffff}}
- name: a high product as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xd787783577960000, a2: 0x800000000000, a3: 3, a4: 0x400, a5: -91, a6: 0xd3c58aa5ea3a0000, a7: 0x440, s0: -91, s1: 0xd4c0c66bfa280000, s2: 0x480, s3: -91, s4: 0xdeaf915afb120000, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.sdip a3, a0, [a4, 0]
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    hl.sdip a3, a5, [a7, 0]
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    hl.sdip a3, s0, [s2, 0]
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    hl.sdip a3, s3, [s5, 0]
    C.BSTOP
  expect: {a0: 0xffffebc3bc1abbcb, a5: 0xffffe9e2c552f51d, s0: 0xffffea606335fd14, s3: 0xffffef57c8ad7d89, x3: 6, memory: {0x400: 0300000000000000 cbbb1abcc3ebffff, 0x440: 0300000000000000 1df552c5e2e9ffff, 0x480: 0300000000000000 14fd356360eaffff, 0x4c0: 0300000000000000 897dadc857efffff}}
- name: a high product as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xd38824674ffc0000, a2: 0x800000000000, a3: -91, a4: 0xd23f0031f4c80000, a5: -91, a6: 0xd34673dec91e0000, a7: -91, s0: 0xd3c7074dd6d40000, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    hl.sdip s1, a0, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a3, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a5, [s4, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a7, [s5, 0]
    C.BSTOP
  expect: {a0: 0xffffe9c41233a7fe, a3: 0xffffe91f8018fa64, a5: 0xffffe9a339ef648f, a7: 0xffffe9e383a6eb6a, x3: 4, memory: {0x400: 0300000000000000 fea73312c4e9ffff, 0x440: 0300000000000000 64fa18801fe9ffff, 0x480: 0300000000000000 8f64ef39a3e9ffff, 0x4c0: 0300000000000000 6aeba683e3e9ffff}}
- name: a high product as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 3, a4: 0xb08, a5: 0x8800000, a6: 0xb08, a7: 0x9000000, s0: 0xb08, s1: 0x9800000, memory: {0x400: ef98, 0x440: 1f58, 0x480: bd87, 0x4c0: 2d16}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    sdi a3, [a0, 1]
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    sdi a3, [a4, 1]
    hl.mul a7, a2, ->ra, a6
    (addi x3, 1, ->x3)*2
    sdi a3, [a6, 1]
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*3
    sdi a3, [s0, 1]
    C.BSTOP
  expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a high product as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, s1: 3, memory: {0x400: 5f4c, 0x440: 31e8, 0x480: 697b, 0x4c0: 2955}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sdi s1, [a0, 1]
    addi x3, 1, ->x3
    sdi s1, [a3, 1]
    addi x3, 1, ->x3
    sdi s1, [a5, 1]
    addi x3, 1, ->x3
    sdi s1, [a7, 1]
    C.BSTOP
- name: a high product as a store's index, at 1 to 4
  given: {a1: 0xe0000, a2: 0x800000000000, a3: 3, a4: 0x400, a6: 0xc0000, a7: 0x440, s1: 0x40000, s2: 0x480, s4: 0x80000, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    sb a3, [a4, a0]
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    sb a3, [a7, a5]
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    sb a3, [s2, s0]
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    sb a3, [s5, s3]
    C.BSTOP
  expect: {a0: 7, a5: 6, s0: 2, s3: 4, x3: 6, memory: {0x407: 03, 0x446: 03, 0x482: 03, 0x4c4: 03}}
- name: a high product as a store's index, at 5 to 8
  given: {a1: 0x40000, a2: 0x800000000000, a4: 0x80000, a7: 0xe0000, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a1, a2, ->ra, a5
    hl.mul a7, a2, ->ra, a6
    addi x3, 1, ->x3
    sb s0, [s1, a0]
    addi x3, 1, ->x3
    sb s0, [s2, a3]
    addi x3, 1, ->x3
    sb s0, [s3, a5]
    addi x3, 1, ->x3
    sb s0, [s4, a6]
    C.BSTOP
  expect: {a0: 2, a3: 4, a5: 2, a6: 7, x3: 4, memory: {0x402: 03, 0x444: 03, 0x482: 03, 0x4c7: 03}}
- name: a high product as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 3, a5: 0xb08, a6: 0x8800000, s0: 0xb08, s1: 0x9000000, s3: 0xb08, s4: 0x9800000, memory: {0x400: bb8f, 0x440: 1722, 0x480: 9122, 0x4c0: 9b46}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    ld.add [a0], a3, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    ld.add [a5], a3, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    ld.add [s0], a3, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    ld.add [s3], a3, ->s5
    C.BSTOP
  expect: {a0: 0x400, a4: 0x8fbb, a5: 0x440, a7: 0x2217, s0: 0x480, s2: 0x2291, s3: 0x4c0, s5: 0x469b, x3: 6, memory: {0x400: be, 0x440: 1a, 0x480: 94, 0x4c0: 9e}}
- name: a high product as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, s1: 3, memory: {0x400: 0538, 0x440: 5dbc, 0x480: 13ae, 0x4c0: 396e}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    ld.add [a0], s1, ->s2
    addi x3, 1, ->x3
    ld.add [a3], s1, ->s3
    addi x3, 1, ->x3
    ld.add [a5], s1, ->s4
    addi x3, 1, ->x3
    ld.add [a7], s1, ->s5
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0x3805, s3: 0xbc5d, s4: 0xae13, s5: 0x6e39, x3: 4, memory: {0x400: 08, 0x440: 60, 0x480: 16, 0x4c0: 3c}}
- name: a high product as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xd22de4c622140000, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0xda654059a14a0000, a6: 0x440, a7: -91, s0: 0xd92f74db70160000, s1: 0x480, s2: -91, s3: 0xd066c15b0e3e0000, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    sd.add [a3], a0
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xffffe916f263110a, a4: 0xffffed32a02cd0a5, a7: 0xffffec97ba6db80b, s2: 0xffffe83360ad871f, x3: 6, memory: {0x400: 0a1163f216e9ffff, 0x440: a5d02ca032edffff, 0x480: 0bb86dba97ecffff, 0x4c0: 1f87ad6033e8ffff}}
- name: a high product as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xd5d7cfc390f40000, a2: 0x800000000000, a3: -91, a4: 0xd01855db2abe0000, a5: -91, a6: 0xdebc9c03a3ec0000, a7: -91, s0: 0xdb04ac7d6fd20000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sd.add [s1], a0
    addi x3, 1, ->x3
    sd.add [s2], a3
    addi x3, 1, ->x3
    sd.add [s3], a5
    addi x3, 1, ->x3
    sd.add [s4], a7
    C.BSTOP
  expect: {a0: 0xffffeaebe7e1c87a, a3: 0xffffe80c2aed955f, a5: 0xffffef5e4e01d1f6, a7: 0xffffed82563eb7e9, x3: 4, memory: {0x400: 7ac8e1e7ebeaffff, 0x440: 5f95ed2a0ce8ffff, 0x480: f6d1014e5eefffff, 0x4c0: e9b73e5682edffff}}
- name: a high product as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xdc8743f5edb40000, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0xd08d43ee76080000, a6: 0x440, a7: -91, s0: 0xda88b648080a0000, s1: 0x480, s2: -91, s3: 0xdd96a176b9820000, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    casd [a3], zero, a0, ->zero
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xffffee43a1faf6da, a4: 0xffffe846a1f73b04, a7: 0xffffed445b240405, s2: 0xffffeecb50bb5cc1, x3: 6, memory: {0x400: daf6faa143eeffff, 0x440: 043bf7a146e8ffff, 0x480: 0504245b44edffff, 0x4c0: c15cbb50cbeeffff}}
- name: a high product as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xdb3bbe0e602a0000, a2: 0x800000000000, a3: -91, a4: 0xdf75a91f61140000, a5: -91, a6: 0xd4bc729fd83c0000, a7: -91, s0: 0xd843ae549e520000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    casd [s1], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a3, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a5, ->zero
    addi x3, 1, ->x3
    casd [s4], zero, a7, ->zero
    C.BSTOP
  expect: {a0: 0xffffed9ddf073015, a3: 0xffffefbad48fb08a, a5: 0xffffea5e394fec1e, a7: 0xffffec21d72a4f29, x3: 4, memory: {0x400: 153007df9dedffff, 0x440: 8ab08fd4baefffff, 0x480: 1eec4f395eeaffff, 0x4c0: 294f2ad721ecffff}}
- name: a high product as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x1fc246fb140000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x19622987bc0000, s0: -91, s1: 0xe3cf7a58c0000, s3: -91, s4: 0xca098c4a60000}
  run: |
    C.BSTART.FP FALL
    hl.mul a1, a2, ->ra, a0
    fadd.fd a0, a3, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    fadd.fd a5, a3, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    fadd.fd s0, a3, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    fadd.fd s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xfe1237d8a, a4: 0xfe1237d8d, a5: 0xcb114c3de, a7: 0xcb114c3e1, s0: 0x71e7bd2c6, s2: 0x71e7bd2c9, s3: 0x6504c6253, s5: 0x6504c6256, x3: 6}
- name: a high product as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x1f932885400000, a2: 0x800000000000, a3: -91, a4: 0xadc51fb920000, a5: -91, a6: 0x198106b12e0000, a7: -91, s0: 0x249f398960000, s1: 3}
  run: |
    C.BSTART.FP FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    fadd.fd a0, s1, ->s2
    addi x3, 1, ->x3
    fadd.fd a3, s1, ->s3
    addi x3, 1, ->x3
    fadd.fd a5, s1, ->s4
    addi x3, 1, ->x3
    fadd.fd a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xfc99442a0, a3: 0x56e28fdc9, a5: 0xcc0835897, a7: 0x124f9cc4b, s2: 0xfc99442a3, s3: 0x56e28fdcc, s4: 0xcc083589a, s5: 0x124f9cc4e, x3: 4}
- name: a high product as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x14361a88ee0000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x2eff22f4c0000, s0: -91, s1: 0x11c74a290e0000, s3: -91, s4: 0xbfa778b880000}
  run: |
    C.BSTART.FP FALL
    hl.mul a1, a2, ->ra, a0
    fsub.fd a3, a0, ->a4
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    fsub.fd a3, a5, ->a7
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    fsub.fd a3, s0, ->s2
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    fsub.fd a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xa1b0d4477, a4: 0x8000000a1b0d4474, a5: 0x177f917a6, a7: 0x8000000177f917a3, s0: 0x8e3a51487, s2: 0x80000008e3a51484, s3: 0x5fd3bc5c4, s5: 0x80000005fd3bc5c1, x3: 6}
- name: a high product as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaa1c2c0320000, a2: 0x800000000000, a3: -91, a4: 0xf25ded0700000, a5: -91, a6: 0xdd7e44ed60000, a7: -91, s0: 0x5b969bd6a0000, s1: 3}
  run: |
    C.BSTART.FP FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    fsub.fd s1, a0, ->s2
    addi x3, 1, ->x3
    fsub.fd s1, a3, ->s3
    addi x3, 1, ->x3
    fsub.fd s1, a5, ->s4
    addi x3, 1, ->x3
    fsub.fd s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0x550e16019, a3: 0x792ef6838, a5: 0x6ebf2276b, a7: 0x2dcb4deb5, s2: 0x8000000550e16016, s3: 0x8000000792ef6835, s4: 0x80000006ebf22768, s5: 0x80000002dcb4deb2, x3: 4}
- name: a high product as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x12be33d44e0000, a2: 0x800000000000, a4: -91, a5: 0x93770b24c0000, a7: -91, s0: 0x9e12bfdb40000, s2: -91, s3: 0x831148baa0000}
  run: |
    C.BSTART.FP FALL
    hl.mul a1, a2, ->ra, a0
    fmadd.fd zero, zero, a0, ->a3
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0x95f19ea27, a3: 0x95f19ea27, a4: 0x49bb85926, a6: 0x49bb85926, a7: 0x4f095feda, s1: 0x4f095feda, s2: 0x4188a45d5, s4: 0x4188a45d5, x3: 6}
- name: a high product as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x119f73ce0c0000, a2: 0x800000000000, a3: -91, a4: 0x1436efe57e0000, a5: -91, a6: 0x3d7c5c8280000, a7: -91, s0: 0xffb5adc940000}
  run: |
    C.BSTART.FP FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a5, ->s3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a7, ->s4
    C.BSTOP
  expect: {a0: 0x8cfb9e706, a3: 0xa1b77f2bf, a5: 0x1ebe2e414, a7: 0x7fdad6e4a, s1: 0x8cfb9e706, s2: 0xa1b77f2bf, s3: 0x1ebe2e414, s4: 0x7fdad6e4a, x3: 4}
- name: a high product as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xdd13069849f20000, a2: 0x800000000000, a3: 0xffffee89834c24f9, a4: -91, a5: 0xdcc0133324c60000, a6: 0xffffee6009999263, a7: -91, s0: 0xd1353449b37c0000, s1: 0xffffe89a9a24d9be, s2: -91, s3: 0xdf45c64748c20000, s4: 0xffffefa2e323a461}
  run: |
    C.BSTART COND, 128
    hl.mul a1, a2, ->ra, a0
    setc.ne a0, a3
    C.BSTOP
    C.BSTART COND, 128
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    setc.eq a4, a6
    C.BSTOP
    C.BSTART COND, 128
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    setc.ne a7, s1
    C.BSTOP
    C.BSTART COND, 128
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    setc.eq s2, s4
    C.BSTOP
  expect: {tpc: 0x324, a0: 0xffffee89834c24f9, a4: 0xffffee6009999263, a7: 0xffffe89a9a24d9be, s2: 0xffffefa2e323a461, x3: 6}
- name: a high product as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xd3cac6dcb91c0000, a2: 0x800000000000, a3: -91, a4: 0xd83f2eefb1f40000, a5: -91, a6: 0xd0e7cd2ac3780000, a7: -91, s0: 0xd95c89a0625a0000, s1: 0xffffe9e5636e5c8e, s2: 0xffffec1f9777d8fa, s3: 0xffffe873e69561bc, s4: 0xffffecae44d0312d}
  run: |
    C.BSTART COND, 128
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    setc.eq a0, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a3, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a5, s3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a7, s4
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xffffe9e5636e5c8e, a3: 0xffffec1f9777d8fa, a5: 0xffffe873e69561bc, a7: 0xffffecae44d0312d, x3: 4}
- name: a high product as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xdcdad406400a0000, a2: 0x800000000000, a3: 0xffffee6d6a032005, a4: -91, a5: 0xd9a53237e3e60000, a6: 0xffffecd2991bf1f3, a7: -91, s0: 0xd877dd26920c0000, s1: 0xffffec3bee934906, s2: -91, s3: 0xdaaa8a8f6e820000, s4: 0xffffed554547b741}
  run: |
    C.BSTART COND, 128
    hl.mul a1, a2, ->ra, a0
    setc.ne a3, a0
    C.BSTOP
    C.BSTART COND, 128
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    setc.eq a6, a4
    C.BSTOP
    C.BSTART COND, 128
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    setc.eq s1, a7
    C.BSTOP
    C.BSTART COND, 128
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    setc.eq s4, s2
    C.BSTOP
  expect: {tpc: 0x40e, a0: 0xffffee6d6a032005, a4: 0xffffecd2991bf1f3, a7: 0xffffec3bee934906, s2: 0xffffed554547b741, x3: 6}
- name: a high product as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xd352b651133a0000, a2: 0x800000000000, a3: -91, a4: 0xd5cc25aec9660000, a5: -91, a6: 0xd3e3d702c4de0000, a7: -91, s0: 0xd847fc5e49240000, s1: 0xffffe9a95b28899d, s2: 0xffffeae612d764b3, s3: 0xffffe9f1eb81626f, s4: 0xffffec23fe2f2492}
  run: |
    C.BSTART COND, 128
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    setc.ne s1, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s2, a3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s3, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s4, a7
    C.BSTOP
  expect: {tpc: 0x33e, a0: 0xffffe9a95b28899d, a3: 0xffffeae612d764b3, a5: 0xffffe9f1eb81626f, a7: 0xffffec23fe2f2492, x3: 4}
- name: a high product as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x41c0000, a2: 0x800000000000, a4: 0x416, a5: 0x6380000, a7: 0x524, s0: 0x8640000, s2: 0x63a, s3: 0xa900000}
  run: |
    C.BSTART DIRECT, 128
    hl.mul a1, a2, ->ra, a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x550, a0: 0x20e, a3: 0x210, a4: 0x31c, a6: 0x31e, a7: 0x432, s1: 0x434, s2: 0x548, s4: 0x54a, x3: 6}
- name: a high product as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x4140000, a2: 0x800000000000, a4: 0x412, a5: 0x6400000, a7: 0x528, s0: 0x8680000, s2: 0x63c, s3: 0xa880000}
  run: |
    C.BSTART DIRECT, 128
    hl.mul a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    hl.mul a5, a2, ->ra, a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x54c, a0: 0x20a, a3: 0x20c, a4: 0x320, a6: 0x322, a7: 0x434, s1: 0x436, s2: 0x544, s4: 0x546, x3: 22}
- name: a high product as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x4140000, a2: 0x800000000000, a4: 0x40e, a5: 0x6340000, a7: 0x51e, s0: 0x8440000, s2: 0x626, s3: 0xa500000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    jr a0, 0
    addtpc 0, ->a3
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    jr a4, 0
    addtpc 0, ->a6
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x52e, a0: 0x20a, a3: 0x20a, a4: 0x31a, a6: 0x31a, a7: 0x422, s1: 0x422, s2: 0x528, s4: 0x528, x3: 6}
- name: a high product as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x40c0000, a2: 0x800000000000, a4: 0x40a, a5: 0x6240000, a7: 0x516, s0: 0x8400000, s2: 0x624, s3: 0xa600000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    hl.mul a5, a2, ->ra, a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x536, a0: 0x206, a3: 0x206, a4: 0x312, a6: 0x312, a7: 0x420, s1: 0x420, s2: 0x530, s4: 0x530, x3: 22}
- name: a high product as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xd669fbb785860000, a2: 0x800000000000, a4: -91, a5: 0xd4d8d881ec500000, a7: -91, s0: 0xd2d4e2af4a260000, s2: -91, s3: 0xdd5556a02c200000}
  run: |
    C.BSTART.SYS FALL
    hl.mul a1, a2, ->ra, a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xffffeb34fddbc2c3, a3: 0xffffeb34fddbc2c3, a4: 0xffffea6c6c40f628, a6: 0xffffea6c6c40f628, a7: 0xffffe96a7157a513, s1: 0xffffe96a7157a513, s2: 0xffffeeaaab501610, s4: 0xffffeeaaab501610, x3: 6}
- name: a high product as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xd830585113340000, a2: 0x800000000000, a4: -91, a5: 0xd02d42a6a4740000, a7: -91, s0: 0xd544f7a12cdc0000, s2: -91, s3: 0xd68c75dc86e20000}
  run: |
    C.BSTART.SYS FALL
    hl.mul a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    hl.mul a5, a2, ->ra, a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xffffec182c28899a, a3: 0xffffec182c28899a, a4: 0xffffe816a153523a, a6: 0xffffe816a153523a, a7: 0xffffeaa27bd0966e, s1: 0xffffeaa27bd0966e, s2: 0xffffeb463aee4371, s4: 0xffffeb463aee4371, x3: 22}
- name: a high product as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xdad5cfd4e0900000, a2: 0x800000000000, a3: -91, a4: 0xd46dcc6cb07e0000, a5: -91, a6: 0xd2a5bcb09b800000, a7: -91, s0: 0xd6e4cc67e7f00000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    hl.mul a4, a2, ->ra, a3
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    hl.mul a6, a2, ->ra, a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xffffed6ae7ea7048, a3: 0xffffea36e636583f, a5: 0xffffe952de584dc0, a7: 0xffffeb726633f3f8, x3: 6, memory: {0x3c0: f8f3336672ebffff 0000809bb0bca5d2 c04d58de52e9ffff 00007eb06ccc6dd4 3f5836e636eaffff 0000000000800000 4870eae76aedffff}}
- name: a high product as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xda09579531720000, a2: 0x800000000000, a3: -91, a4: 0xd2f35a0ffe160000, a5: -91, a6: 0xda10ee8ee1f60000, a7: -91, s0: 0xd3147c33c83e0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xffffed04abca98b9, a3: 0xffffe979ad07ff0b, a5: 0xffffed08774770fb, a7: 0xffffe98a3e19e41f, x3: 4, memory: {0x3c0: 1fe4193e8ae9ffff 0000f6e18eee10da fb70477708edffff 000016fe0f5af3d2 0bff07ad79e9ffff 0000000000800000 b998caab04edffff 01}}
- name: a high product as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0x440, a4: 3, a5: 0xb08, a6: 0x9000000, a7: 0x4c0, s0: 0xb08, s1: 0xa000000, s2: 0x540, s3: 0xb08, s4: 0xb000000, s5: 0x5c0, memory: {0x400: 6de9, 0x440: 81c1f543c39d8ddf, 0x480: c1f0, 0x4c0: 11eb2b17238dfd2f, 0x500: 879f, 0x540: c7b1497975433b5b, 0x580: e1e0, 0x5c0: 0f9569b399cb2f27}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    C.BSTOP
    MCOPY [a0, a3, a4]
    C.BSTART.STD FALL
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, a7, a4]
    C.BSTART.STD FALL
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s0, s2, a4]
    C.BSTART.STD FALL
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s3, s5, a4]
  expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: 81c1f5, 0x480: 11eb2b, 0x500: c7b149, 0x580: 0f9569}}
- name: a high product as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: b5ee, 0x440: bbd1, 0x480: 21a3, 0x4c0: 5d23, 0x500: 6f7d0553154b5f25, 0x540: 63d14f054591231b, 0x580: 8bf3e5115f67d3b5, 0x5c0: 7d99ffe3e72f1f23}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s1, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s3, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, s4, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s5, s2]
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: 6f7d05, 0x440: 63d14f, 0x480: 8bf3e5, 0x4c0: 7d99ff}}
- name: a high product as a fill's value, at 1 to 4
  given: {a1: 0x60000, a2: 0x800000000000, a3: 0x400, a4: 3, a6: 0x80000, a7: 0x440, s1: 0xe0000, s2: 0x480, s4: 0x40000, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    C.BSTOP
    MSET [a3, a0, a4]
    C.BSTART.STD FALL
    hl.mul a6, a2, ->ra, a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a5, a4]
    C.BSTART.STD FALL
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s2, s0, a4]
    C.BSTART.STD FALL
    hl.mul s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s5, s3, a4]
  expect: {a0: 3, a5: 4, s0: 7, s3: 2, x3: 6, memory: {0x400: 030303, 0x440: 040404, 0x480: 070707, 0x4c0: 020202}}
- name: a high product as a fill's value, at 5 to 8
  given: {a1: 0xe0000, a2: 0x800000000000, a4: 0xc0000, a6: 0x80000, s0: 0x40000, s1: 0x400, s2: 3, s3: 0x440, s4: 0x480, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a0, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a3, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a5, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s5, a7, s2]
  expect: {a0: 7, a3: 6, a5: 4, a7: 2, x3: 4, memory: {0x400: 070707, 0x440: 060606, 0x480: 040404, 0x4c0: 020202}}
- name: a high product as a copy's length, at 1 to 4
  given: {a1: 0x60000, a2: 0x800000000000, a3: 0x400, a4: 0x440, a6: 0x480, a7: 0x4c0, s1: 0xc0000, s2: 0x500, s3: 0x540, s5: 0xe0000, s6: 0x580, s7: 0x5c0, memory: {0x440: 49f56dbb19f7c777, 0x4c0: c70dd5e717b10339, 0x540: d73fe5d14f9dd95d, 0x5c0: cdad6ba98775d987}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a5]
    C.BSTART.STD FALL
    hl.mul s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.STD FALL
    hl.mul s5, a2, ->ra, s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 3, a5: 3, s0: 6, s4: 7, x3: 6, memory: {0x400: 49f56d, 0x480: c70dd5, 0x500: d73fe5d14f9d, 0x580: cdad6ba98775d9}}
- name: a high product as a copy's length, at 5 to 8
  given: {a1: 0xc0000, a2: 0x800000000000, a4: 0x60000, a7: 0x40000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 15f7dbb38b855f3b, 0x4c0: d7fd8d876d4b9785, 0x540: 8dcb5739592bf9c5, 0x5c0: c7b52f4f6bcf6b1f}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a1, a2, ->ra, a5
    hl.mul a7, a2, ->ra, a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s2, s3, a3]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s4, s5, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s6, s7, a6]
  expect: {a0: 6, a3: 3, a5: 6, a6: 2, x3: 4, memory: {0x400: 15f7dbb38b85, 0x480: d7fd8d, 0x500: 8dcb5739592b, 0x580: c7b5}}
- name: a high product as a dimension, at 1 to 4
  given: {a1: 0x80000, a2: 0x800000000000, a3: 3, a5: 0xc0000, s0: 0x40000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul a5, a2, ->ra, a6
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a4: 6, a6: 6, a7: 2, x3: 6, tiles: {T#1: U8 shape=16x8 | 3*4, T#2: U8 | 3*6, T#3: U8 | 3*6, T#4: U8 shape=16x8 | 3 3}}
- name: a high product as a dimension, at 5 to 8
  given: {a1: 0x60000, a2: 0x800000000000, a5: 0xc0000, a7: 3}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a1, a2, ->ra, a3
    hl.mul a5, a2, ->ra, a4
    hl.mul a5, a2, ->ra, a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 3, a4: 6, a6: 6, x3: 4, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 shape=16x8 | 3 3 3, T#3: U8 | 3*6, T#4: U8 | 3*6}}
- name: a high product as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xde688244bd560000, a2: 0x800000000000, a3: -91, a4: 0xd9f3545736600000, a5: -91, a6: 0xd4b97fb8cdce0000, a7: -91, s0: 0xd811f3c3602e0000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul a4, a2, ->ra, a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul a6, a2, ->ra, a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xffffef3441225eab
    a3: 0xffffecf9aa2b9b30
    a5: 0xffffea5cbfdc66e7
    a7: 0xffffec08f9e1b017
    x3: 6
    tiles:
      T#1: U32 | 0x41225eab | 0x41225eab
      T#2: U32 | 0xaa2b9b30 | 0xaa2b9b30
      T#3: U32 | 0xbfdc66e7 | 0xbfdc66e7
      T#4: U32 | 0xf9e1b017 | 0xf9e1b017
- name: a high product as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xd81ad35898000000, a2: 0x800000000000, a3: -91, a4: 0xd280e988ed580000, a5: -91, a6: 0xd15adffa799c0000, a7: -91, s0: 0xdf93fee2b8200000}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xffffec0d69ac4c00
    a3: 0xffffe94074c476ac
    a5: 0xffffe8ad6ffd3cce
    a7: 0xffffefc9ff715c10
    x3: 4
    tiles:
      T#1: U32 | 0x69ac4c00 | 0x69ac4c00
      T#2: U32 | 0x74c476ac | 0x74c476ac
      T#3: U32 | 0x6ffd3cce | 0x6ffd3cce
      T#4: U32 | 0xff715c10 | 0xff715c10
- name: a high product as a tile's stride, at 1 to 4
  given: {a1: 0xa0000, a2: 0x800000000000, a3: 0x400, a5: 0xe0000, a6: 0x440, s0: 0x80000, s1: 0x480, s3: 0xc0000, s4: 0x4c0, memory: {0x400: 7911b149f9c7d18d, 0x440: 293bdbcb6f71bbb9, 0x480: 651b993383335951, 0x4c0: 055519f1d39b370d}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul a5, a2, ->ra, a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.mul s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a4: 7, a7: 4, s2: 6, x3: 6, tiles: {T#1: U8 | 121 | 199, T#2: U8 | 41 | 185, T#3: U8 | 101 | 131, T#4: U8 | 5 | 55}}
- name: a high product as a tile's stride, at 5 to 8
  given: {a1: 0xe0000, a2: 0x800000000000, a4: 0xc0000, a6: 0x40000, s0: 0x80000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, memory: {0x400: ef6bef238fa9ff8b, 0x440: 89636b4d953b8f4f, 0x480: e13f2769ff3543df, 0x4c0: 8d4dcdf3454d2f21}}
  run: |
    C.BSTART.STD FALL
    hl.mul a1, a2, ->ra, a0
    hl.mul a4, a2, ->ra, a3
    hl.mul a6, a2, ->ra, a5
    hl.mul s0, a2, ->ra, a7
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 6, a5: 2, a7: 4, x3: 4, tiles: {T#1: U8 | 239 | 139, T#2: U8 | 137 | 143, T#3: U8 | 225 | 39, T#4: U8 | 141 | 69}}
- name: a quotient as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xce0ea0e6c13924e3, a4: -91, a5: 0xc14ab50523c37037, a7: -91, s0: 0xcf7eca276a776a47, s2: -91, s3: 0xcf3b8548106f1f9e}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    add a0, a2, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xef5a35a2406861a1, a3: 0xef5a35a2406861a4, a4: 0xeb18e701b6967abd, a6: 0xeb18e701b6967ac0, a7: 0xefd4ee0d237d236d, s1: 0xefd4ee0d237d2370, s2: 0xefbe81c2b0250a8a, s4: 0xefbe81c2b0250a8d, x3: 6}
- name: a quotient as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xcfff7afa4138b6df, a3: -91, a4: 0xc4022163255ea4b1, a5: -91, a6: 0xb871043d260f59e5, a7: -91, s0: 0xbdfab15569a564e2}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    add a0, a2, ->s1
    addi x3, 1, ->x3
    add a3, a2, ->s2
    addi x3, 1, ->x3
    add a5, a2, ->s3
    addi x3, 1, ->x3
    add a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xefffd3a8c0683cf5, a3: 0xec00b5cbb71f8c3b, a5: 0xe825ac1462051df7, a7: 0xe9fe3b1c788c76f6, s1: 0xefffd3a8c0683cf8, s2: 0xec00b5cbb71f8c3e, s3: 0xe825ac1462051dfa, s4: 0xe9fe3b1c788c76f9, x3: 4}
- name: a quotient as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xb823e9e03582f513, a4: -91, a5: 0xcaf62f80b272d5eb, a7: -91, s0: 0xba8d04bd83e640eb, s2: -91, s3: 0xbe418dea973d250d}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xe80bf8a011d651b1, a3: 0xe80bf8a011d651b4, a4: 0xee520fd590d0f1f9, a6: 0xee520fd590d0f1fc, a7: 0xe8d9ac3f2bf76af9, s1: 0xe8d9ac3f2bf76afc, s2: 0xea15d9f8dd1461af, s4: 0xea15d9f8dd1461b2, x3: 79}
- name: a quotient as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xc7ef96f9dc1202ee, a4: -91, a5: 0xcbbfe936351c3322, a7: -91, s0: 0xbe2aea3fb801ad98, s2: -91, s3: 0xbf46d1fb843d28d6}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    sub a2, a0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xed4fdcfdf40600fa, a3: 0x12b023020bf9ff09, a4: 0xee954dbcbc5ebbb6, a6: 0x116ab24343a1444d, a7: 0xea0e4e153d55e488, s1: 0x15f1b1eac2aa1b7b, s2: 0xea6cf0a92c1462f2, s4: 0x15930f56d3eb9d11, x3: 6}
- name: a quotient as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xcfb475c2cf544e2f, a3: -91, a4: 0xc0f4d824662be9ba, a5: -91, a6: 0xc6c871254e026270, a7: -91, s0: 0xc0bb84a1e735dcd9}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    sub a2, a0, ->s1
    addi x3, 1, ->x3
    sub a2, a3, ->s2
    addi x3, 1, ->x3
    sub a2, a5, ->s3
    addi x3, 1, ->x3
    sub a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xefe6d1eb9a716f65, a3: 0xeafc480c220ea33e, a5: 0xeced7b0c6f5620d0, a7: 0xeae92c35f7bc9ef3, s1: 0x10192e14658e909e, s2: 0x1503b7f3ddf15cc5, s3: 0x131284f390a9df33, s4: 0x1516d3ca08436110, x3: 4}
- name: a quotient as a sum's right, at 11 to 33
  given: {a0: -91, a1: 0xc6c6fc4a49784e07, a4: -91, a5: 0xce7fdeac21813a41, a7: -91, s0: 0xc86adb0a01661853, s2: -91, s3: 0xbb71b99750a96f6d}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    sub a2, a0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    sub a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    sub a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xececfec36dd2c4ad, a3: 0x1313013c922d3b56, a4: 0xef7ff4e40b2b136b, a6: 0x10800b1bf4d4ec98, a7: 0xed78f3ae00775d71, s1: 0x12870c51ff88a292, s2: 0xe925e887c58dcfcf, s4: 0x16da17783a723034, x3: 79}
- name: a quotient as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xc973069dd93a2ba4, a4: -91, a5: 0xc5a6a6312da6c112, a7: -91, s0: 0xc9d06f168dc63089, s2: -91, s3: 0xbab129f6c2fe437b}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    sll a0, a2, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xedd102349dbe0e8c, a3: 0x6e8811a4edf07460, a4: 0xec8ce210648ceb06, a6: 0x6467108324675830, a7: 0xedf0250784976583, s1: 0x6f81283c24bb2c18, s2: 0xe8e5b8a79654c129, s4: 0x472dc53cb2a60948, x3: 6}
- name: a quotient as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xcf9120b946d25d5b, a3: -91, a4: 0xbc47dcdc466eb221, a5: -91, a6: 0xbafb479b58e3ba82, a7: -91, s0: 0xcdf8302d7584dab3}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    sll a0, a2, ->s1
    addi x3, 1, ->x3
    sll a3, a2, ->s2
    addi x3, 1, ->x3
    sll a5, a2, ->s3
    addi x3, 1, ->x3
    sll a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xefdb0ae86cf0c9c9, a3: 0xe96d499ec224e60b, a5: 0xe8fe6d33c84be8d6, a7: 0xef52bab9d1d6f391, s1: 0x7ed8574367864e48, s2: 0x4b6a4cf611273058, s3: 0x47f3699e425f46b0, s4: 0x7a95d5ce8eb79c88, x3: 4}
- name: a quotient as a shifted value, at 11 to 33
  given: {a0: -91, a1: 0xbca27f7546b6a4a1, a4: -91, a5: 0xc20f5cdea4738139, a7: -91, s0: 0xba42776e460058a3, s2: -91, s3: 0xc3a4f49ee78fb25f}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    sll a0, a2, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    sll a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    sll a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xe98b7fd1c23ce18b, a3: 0x4c5bfe8e11e70c58, a4: 0xeb5a744a36d12b13, a6: 0x5ad3a251b6895898, a7: 0xe8c0d27a175572e1, s1: 0x460693d0baab9708, s2: 0xebe1a6dfa2853b75, s4: 0x5f0d36fd1429dba8, x3: 79}
- name: a quotient as a shift amount, at 1 to 4
  given: {a1: 15, a5: 18}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    sll a2, a0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    div a5, a2, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s0
    div a5, a2, ->s1
    (addi x3, 1, ->x3)*3
    sll a2, s1, ->s2
    C.BSTOP
  expect: {a0: 5, a3: 96, a4: 6, a6: 0xc0, a7: 6, s0: 0xc0, s1: 6, s2: 0xc0, x3: 6}
- name: a quotient as a shift amount, at 5 to 8
  given: {a1: 12, a4: 18, a7: 21}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a4, a2, ->a5
    div a7, a2, ->a6
    addi x3, 1, ->x3
    sll a2, a0, ->s0
    addi x3, 1, ->x3
    sll a2, a3, ->s1
    addi x3, 1, ->x3
    sll a2, a5, ->s2
    addi x3, 1, ->x3
    sll a2, a6, ->s3
    C.BSTOP
  expect: {a0: 4, a3: 6, a5: 6, a6: 7, s0: 48, s1: 0xc0, s2: 0xc0, s3: 0x180, x3: 4}
- name: a quotient as a shift amount, at 11 to 33
  given: {a1: 12, a5: 15, s0: 9}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    sll a2, a0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    sll a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    sll a2, a7, ->s1
    div s0, a2, ->s2
    (addi x3, 1, ->x3)*32
    sll a2, s2, ->s3
    C.BSTOP
  expect: {a0: 4, a3: 48, a4: 5, a6: 96, a7: 3, s1: 24, s2: 3, s3: 24, x3: 79}
- name: a quotient as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xbca05c02da339481, a4: -91, a5: 0xcdc5fe9633e76a70, a7: -91, s0: 0xb8501bfca80aeea4, s2: -91, s3: 0xbaea882be7417b0c}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    bxu a0, 0, 63, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xe98ac95648bbdc2b, a3: 0x698ac95648bbdc2b, a4: 0xef41ff8766a278d0, a6: 0x6f41ff8766a278d0, a7: 0xe81ab3fee2ae4f8c, s1: 0x681ab3fee2ae4f8c, s2: 0xe8f8d80ea26b2904, s4: 0x68f8d80ea26b2904, x3: 6}
- name: a quotient as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xbc182cf50dc30708, a3: -91, a4: 0xce1069a8b48ba7eb, a5: -91, a6: 0xcae532357332ce32, a7: -91, s0: 0xb8fa5bac35348db4}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xe95d6451af410258, a3: 0xef5acde2e6d937f9, a5: 0xee4c6611d110ef66, a7: 0xe85373e411bc2f3c, s1: 0x695d6451af410258, s2: 0x6f5acde2e6d937f9, s3: 0x6e4c6611d110ef66, s4: 0x685373e411bc2f3c, x3: 4}
- name: a quotient as a bit field's source, at 11 to 33
  given: {a0: -91, a1: 0xc4daeec1d7aec53a, a4: -91, a5: 0xc40baf8336194dca, a7: -91, s0: 0xcfbbefc295a865bb, s2: -91, s3: 0xce9202629ed96eb7}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    bxu a0, 0, 63, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    bxu a4, 0, 63, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    bxu a7, 0, 63, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xec48fa409d3a41be, a3: 0x6c48fa409d3a41be, a4: 0xec03e52bbcb319ee, a6: 0x6c03e52bbcb319ee, a7: 0xefe94feb873821e9, s1: 0x6fe94feb873821e9, s2: 0xef8600cb8a487a3d, s4: 0x6f8600cb8a487a3d, x3: 79}
- name: a quotient as a predicate, at 1 to 4
  given: {a1: 18, a5: 6}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    csel a0, a2, zero, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    div a5, a2, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s0
    div a5, a2, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, zero, ->s2
    C.BSTOP
  expect: {a0: 6, a3: 3, a4: 2, a6: 3, a7: 2, s0: 3, s1: 2, s2: 3, x3: 6}
- name: a quotient as a predicate, at 5 to 8
  given: {a1: 18, a5: 12, a7: 6}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a1, a2, ->a3
    div a5, a2, ->a4
    div a7, a2, ->a6
    addi x3, 1, ->x3
    csel a0, a2, zero, ->s0
    addi x3, 1, ->x3
    csel a3, a2, zero, ->s1
    addi x3, 1, ->x3
    csel a4, a2, zero, ->s2
    addi x3, 1, ->x3
    csel a6, a2, zero, ->s3
    C.BSTOP
  expect: {a0: 6, a3: 6, a4: 4, a6: 2, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
- name: a quotient as a predicate, at 11 to 33
  given: {a1: 6, a5: 12, s0: 9}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    csel a0, a2, zero, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    csel a4, a2, zero, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    csel a7, a2, zero, ->s1
    div a5, a2, ->s2
    (addi x3, 1, ->x3)*32
    csel s2, a2, zero, ->s3
    C.BSTOP
  expect: {a0: 2, a3: 3, a4: 4, a6: 3, a7: 3, s1: 3, s2: 4, s3: 3, x3: 79}
- name: a quotient as a false predicate, at 1 to 4
  given: {a0: 5, a1: 3, a2: 0xfff1, a4: 5, a6: 5, s0: 5}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    csel a0, a2, a1, ->a3
    div zero, a1, ->a4
    addi x3, 1, ->x3
    csel a4, a2, a1, ->a5
    div zero, a1, ->a6
    (addi x3, 1, ->x3)*2
    csel a6, a2, a1, ->a7
    div zero, a1, ->s0
    (addi x3, 1, ->x3)*3
    csel s0, a2, a1, ->s1
    C.BSTOP
  expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
- name: a quotient as a false predicate, at 5 to 8
  given: {a0: 5, a1: 3, a2: 5, a3: 5, a4: 5, a5: 0xfff1}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    div zero, a1, ->a2
    div zero, a1, ->a3
    div zero, a1, ->a4
    addi x3, 1, ->x3
    csel a0, a5, a1, ->a6
    addi x3, 1, ->x3
    csel a2, a5, a1, ->a7
    addi x3, 1, ->x3
    csel a3, a5, a1, ->s0
    addi x3, 1, ->x3
    csel a4, a5, a1, ->s1
    C.BSTOP
  expect: {a0: 0, a2: 0, a3: 0, a4: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
- name: a quotient as a false predicate, at 11 to 33
  given: {a0: 5, a1: 3, a2: 0xfff1, a4: 5, a6: 5, s0: 5}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    (addi x3, 1, ->x3)*10
    csel a0, a2, a1, ->a3
    div zero, a1, ->a4
    (addi x3, 1, ->x3)*15
    csel a4, a2, a1, ->a5
    div zero, a1, ->a6
    (addi x3, 1, ->x3)*22
    csel a6, a2, a1, ->a7
    div zero, a1, ->s0
    (addi x3, 1, ->x3)*32
    csel s0, a2, a1, ->s1
    C.BSTOP
  expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 79}
- name: a quotient as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xc6c886bf30cbb147, a4: -91, a5: 0xc64754615e88fb9f, a7: -91, s0: 0xce7485bd2bc3e3ad, s2: -91, s3: 0xc92e3564338fd85e}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    csel a2, a0, zero, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xeced823fbaee906d, a3: 0xeced823fbaee906d, a4: 0xecc27175ca2da935, a6: 0xecc27175ca2da935, a7: 0xef7c2c9463ebf68f, s1: 0xef7c2c9463ebf68f, s2: 0xedba11cc112ff2ca, s4: 0xedba11cc112ff2ca, x3: 6}
- name: a quotient as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xce213bc4d92d45b8, a3: -91, a4: 0xc6c7406933f17e3d, a5: -91, a6: 0xbfa7fc45b880c2c1, a7: -91, s0: 0xc2a886a438cdcfcd}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    csel a2, a0, zero, ->s1
    addi x3, 1, ->x3
    csel a2, a3, zero, ->s2
    addi x3, 1, ->x3
    csel a2, a5, zero, ->s3
    addi x3, 1, ->x3
    csel a2, a7, zero, ->s4
    C.BSTOP
  expect: {a0: 0xef6069419db9c1e8, a3: 0xeced157866a5d4bf, a5: 0xea8d54173d8040eb, a7: 0xeb8d8236bd99efef, s1: 0xef6069419db9c1e8, s2: 0xeced157866a5d4bf, s3: 0xea8d54173d8040eb, s4: 0xeb8d8236bd99efef, x3: 4}
- name: a quotient as a true choice, at 11 to 33
  given: {a0: -91, a1: 0xceb59ad55db4edc3, a4: -91, a5: 0xcac3d87f2c464afc, a7: -91, s0: 0xc1fceb4f02ef9564, s2: -91, s3: 0xc8569c7834cade88}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    csel a2, a0, zero, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    csel a2, a4, zero, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    csel a2, a7, zero, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xef91de471f3c4f41, a3: 0xef91de471f3c4f41, a4: 0xee41482a64176e54, a6: 0xee41482a64176e54, a7: 0xeb544e6faba531cc, s1: 0xeb544e6faba531cc, s2: 0xed7234281198f4d8, s4: 0xed7234281198f4d8, x3: 79}
- name: a quotient as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xc2485d1256065bb6, a4: -91, a5: 0xc729611a5d7191ac, a7: -91, s0: 0xc32efa1ede3ed164, s2: -91, s3: 0xbc4bd0c6279dbe6e}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    csel zero, a2, a0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xeb6d745b72021e92, a3: 0xeb6d745b72021e92, a4: 0xed0dcb08c9d085e4, a6: 0xed0dcb08c9d085e4, a7: 0xebba535f9f6a45cc, s1: 0xebba535f9f6a45cc, s2: 0xe96e9aecb7df3f7a, s4: 0xe96e9aecb7df3f7a, x3: 6}
- name: a quotient as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xcca1641533308524, a3: -91, a4: 0xc795af8d833df2df, a5: -91, a6: 0xc8ebeb18e8580bd7, a7: -91, s0: 0xc66b2dce7dd572cd}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    csel zero, a2, a0, ->s1
    addi x3, 1, ->x3
    csel zero, a2, a3, ->s2
    addi x3, 1, ->x3
    csel zero, a2, a5, ->s3
    addi x3, 1, ->x3
    csel zero, a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xeee076b1bbbad70c, a3: 0xed31e52f2bbf50f5, a5: 0xeda3f9084d72ae9d, a7: 0xecce649a29f1d0ef, s1: 0xeee076b1bbbad70c, s2: 0xed31e52f2bbf50f5, s3: 0xeda3f9084d72ae9d, s4: 0xecce649a29f1d0ef, x3: 4}
- name: a quotient as a false choice, at 11 to 33
  given: {a0: -91, a1: 0xc8dc64aeeb1e5939, a4: -91, a5: 0xc71d184f12565ddf, a7: -91, s0: 0xbc13b4fc84c02f2f, s2: -91, s3: 0xcb78cbc6d30f6461}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    csel zero, a2, a0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    csel zero, a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    csel zero, a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xed9ecc3a4e5f7313, a3: 0xed9ecc3a4e5f7313, a4: 0xed09b2c5061cc9f5, a6: 0xed09b2c5061cc9f5, a7: 0xe95be6fed6eaba65, s1: 0xe95be6fed6eaba65, s2: 0xee7d9942465a76cb, s4: 0xee7d9942465a76cb, x3: 79}
- name: a quotient as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xbe97e94430a761d9, a3: 0xea32a316bae275f3, a5: -91, a6: 0xbbd28539baedc350, a7: 0xe9462c6893a49670, s1: -91, s2: 0xba9d13dce3a086c5, s3: 0xe8df069ef68ad797, s5: -91, s6: 0xc4552e799452fec8, s7: 0xec1c64d33170ff98}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    cmp.eq a0, a3, ->a4
    div a6, a2, ->a5
    addi x3, 1, ->x3
    cmp.eq a5, a7, ->s0
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s1, s3, ->s4
    div s6, a2, ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xea32a316bae275f3, a4: 1, a5: 0xe9462c6893a49670, s0: 1, s1: 0xe8df069ef68ad797, s4: 1, s5: 0xec1c64d33170ff98, s8: 1, x3: 6}
- name: a quotient as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xcbe67cec0ad5cb8a, a3: -91, a4: 0xcf307cacfdaef0e5, a5: -91, a6: 0xcaa35c05b142589f, a7: -91, s0: 0xcfa2b5c19fce4698, s1: 0xeea229a4039c992e, s3: 0xefbad439a9e4faf7, s5: 0xee367401e5c0c835, s7: 0xefe0e7408a9a1788}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    cmp.eq a0, s1, ->s2
    addi x3, 1, ->x3
    cmp.eq a3, s3, ->s4
    addi x3, 1, ->x3
    cmp.eq a5, s5, ->s6
    addi x3, 1, ->x3
    cmp.eq a7, s7, ->s8
    C.BSTOP
  expect: {a0: 0xeea229a4039c992e, a3: 0xefbad439a9e4faf7, a5: 0xee367401e5c0c835, a7: 0xefe0e7408a9a1788, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a quotient as a comparison's left, at 11 to 33
  given: {a0: -91, a1: 0xc5bcab16337ad596, a3: 0xec943907667e4732, a5: -91, a6: 0xba70ddbab83c5202, a7: 0xe8d049e8e8141b56, s1: -91, s2: 0xc252dca255c534c2, s3: 0xeb70f4361c971196, s5: -91, s6: 0xce919ca654f85653, s7: 0xef85dee21c52c771}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    cmp.eq a0, a3, ->a4
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*15
    cmp.eq a5, a7, ->s0
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*22
    cmp.eq s1, s3, ->s4
    div s6, a2, ->s5
    (addi x3, 1, ->x3)*32
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xec943907667e4732, a4: 1, a5: 0xe8d049e8e8141b56, s0: 1, s1: 0xeb70f4361c971196, s4: 1, s5: 0xef85dee21c52c771, s8: 1, x3: 79}
- name: a quotient as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xbf937c95962aff80, a3: 0xea867edc8763aa80, a5: -91, a6: 0xc9e9642f6f3a7141, a7: 0xedf876ba7a68d06b, s1: -91, s2: 0xcc9f277ebfb5f1e4, s3: 0xeedfb7d4ea91fb4c, s5: -91, s6: 0xcb4ac6fc67c5c0e1, s7: 0xee6e42542297404b}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    cmp.eq a3, a0, ->a4
    div a6, a2, ->a5
    addi x3, 1, ->x3
    cmp.eq a7, a5, ->s0
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s3, s1, ->s4
    div s6, a2, ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xea867edc8763aa80, a4: 1, a5: 0xedf876ba7a68d06b, s0: 1, s1: 0xeedfb7d4ea91fb4c, s4: 1, s5: 0xee6e42542297404b, s8: 1, x3: 6}
- name: a quotient as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xc40dd5597387f8f0, a3: -91, a4: 0xb88aa13c7f1a41ce, a5: -91, a6: 0xbc679dc57dcf4e08, a7: -91, s0: 0xc0025c432ea70aa3, s1: 0xec049c732682a850, s3: 0xe82e35bed508c09a, s5: 0xe977df41d49a6f58, s7: 0xeaab741664e258e1}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    cmp.eq s1, a0, ->s2
    addi x3, 1, ->x3
    cmp.eq s3, a3, ->s4
    addi x3, 1, ->x3
    cmp.eq s5, a5, ->s6
    addi x3, 1, ->x3
    cmp.eq s7, a7, ->s8
    C.BSTOP
  expect: {a0: 0xec049c732682a850, a3: 0xe82e35bed508c09a, a5: 0xe977df41d49a6f58, a7: 0xeaab741664e258e1, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a quotient as a comparison's right, at 11 to 33
  given: {a0: -91, a1: 0xca96c12d19a99627, a3: 0xee3240645de3320d, a5: -91, a6: 0xc8ec24bf1dd94747, a7: 0xeda40c3fb49dc26d, s1: -91, s2: 0xc082a672c2f19698, s3: 0xead6377b96508788, s5: -91, s6: 0xc8b8a86e94666e53, s7: 0xed92e2cf86cccf71}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    cmp.eq a3, a0, ->a4
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*15
    cmp.eq a7, a5, ->s0
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*22
    cmp.eq s3, s1, ->s4
    div s6, a2, ->s5
    (addi x3, 1, ->x3)*32
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xee3240645de3320d, a4: 1, a5: 0xeda40c3fb49dc26d, s0: 1, s1: 0xead6377b96508788, s4: 1, s5: 0xed92e2cf86cccf71, s8: 1, x3: 79}
- name: a quotient as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xc77403e1fda93854, a4: -91, a5: 0xc63dac30eaf457ac, a7: -91, s0: 0xc9784416e7ae6016, s2: -91, s3: 0xcaee06c3502f325f}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    mul a0, a2, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xed26abf5ff38681c, a3: 0xc77403e1fda93854, a4: 0xecbf3965a3a6c7e4, a6: 0xc63dac30eaf457ac, a7: 0xedd2c15cf7e4cab2, s1: 0xc9784416e7ae6016, s2: 0xee4f5796700fbb75, s4: 0xcaee06c3502f325f, x3: 6}
- name: a quotient as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xbd0eba582d0facd8, a3: -91, a4: 0xc7fcc9b0eb69623a, a5: -91, a6: 0xbf36de93748704dd, a7: -91, s0: 0xcd7a119c22f5b141}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    mul a0, a2, ->s1
    addi x3, 1, ->x3
    mul a3, a2, ->s2
    addi x3, 1, ->x3
    mul a5, a2, ->s3
    addi x3, 1, ->x3
    mul a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xe9af9372b9afe448, a3: 0xed54433af92320be, a5: 0xea679f867c2d019f, a7: 0xef28b08960fc906b, s1: 0xbd0eba582d0facd8, s2: 0xc7fcc9b0eb69623a, s3: 0xbf36de93748704dd, s4: 0xcd7a119c22f5b141, x3: 4}
- name: a quotient as a multiplicand, at 11 to 33
  given: {a0: -91, a1: 0xc4b68c223a844fd7, a4: -91, a5: 0xc34d9ce36c4200b7, a7: -91, s0: 0xc5b7c9efc3abd8c0, s2: -91, s3: 0xc099072a71daf386}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    mul a0, a2, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    mul a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    mul a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xec3cd960be2c1a9d, a3: 0xc4b68c223a844fd7, a4: 0xebc489a12416003d, a6: 0xc34d9ce36c4200b7, a7: 0xec9298a541394840, s1: 0xc5b7c9efc3abd8c0, s2: 0xeaddad0e25f3a682, s4: 0xc099072a71daf386, x3: 79}
- name: a quotient as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xc430ceb320812dae, a4: -91, a5: 0xc05f2fd05cfa0d25, a7: -91, s0: 0xbc864bea21feabfa, s2: -91, s3: 0xb8a44462f4c6119c}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    mul a2, a0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xec1044e6602b0f3a, a3: 0xc430ceb320812dae, a4: 0xeaca6545745359b7, a6: 0xc05f2fd05cfa0d25, a7: 0xe982194e0b54e3fe, s1: 0xbc864bea21feabfa, s2: 0xe836c17651975b34, s4: 0xb8a44462f4c6119c, x3: 6}
- name: a quotient as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xc6c2a7018ad10da7, a3: -91, a4: 0xc03cf87bd035311f, a5: -91, a6: 0xccbfdab51eba9e0f, a7: -91, s0: 0xc8d38d448e483736}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    mul a2, a0, ->s1
    addi x3, 1, ->x3
    mul a2, a3, ->s2
    addi x3, 1, ->x3
    mul a2, a5, ->s3
    addi x3, 1, ->x3
    mul a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xeceb8d00839b048d, a3: 0xeabefd7e9abc65b5, a5: 0xeeea9e3c5f938a05, a7: 0xed9bd9c184c2bd12, s1: 0xc6c2a7018ad10da7, s2: 0xc03cf87bd035311f, s3: 0xccbfdab51eba9e0f, s4: 0xc8d38d448e483736, x3: 4}
- name: a quotient as a multiplier, at 11 to 33
  given: {a0: -91, a1: 0xcf01f74e3e71841f, a4: -91, a5: 0xc3584671911a8541, a7: -91, s0: 0xc8133cc7b8aef91d, s2: -91, s3: 0xc03cfd8b9401da8e}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    mul a2, a0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    mul a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    mul a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xefab526f6a25d6b5, a3: 0xcf01f74e3e71841f, a4: 0xebc8177b305e2c6b, a6: 0xc3584671911a8541, a7: 0xed5bbeed3d8fa85f, s1: 0xc8133cc7b8aef91d, s2: 0xeabeff2e86ab48da, s4: 0xc03cfd8b9401da8e, x3: 79}
- name: a quotient as an addend, at 1 to 4
  given: {a0: -91, a1: 0xc1f99c786586d25f, a4: -91, a5: 0xc90938c83772dbfe, a7: -91, s0: 0xc17ced1ee26da5b7, s2: -91, s3: 0xc2dd107a19d8bfa5}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    madd a2, a2, a0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xeb53342821d79b75, a3: 0xeb53342821d79b7e, a4: 0xedadbd98127b9eaa, a6: 0xedadbd98127b9eb3, a7: 0xeb29a45fa0cf373d, s1: 0xeb29a45fa0cf3746, s2: 0xeb9f057e089d9537, s4: 0xeb9f057e089d9540, x3: 6}
- name: a quotient as an addend, at 5 to 8
  given: {a0: -91, a1: 0xc24ad8dc6527e634, a3: -91, a4: 0xbcfed55e137318bd, a5: -91, a6: 0xcc98dc0c02425672, a7: -91, s0: 0xc744193670e312c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    madd a2, a2, a0, ->s1
    addi x3, 1, ->x3
    madd a2, a2, a3, ->s2
    addi x3, 1, ->x3
    madd a2, a2, a5, ->s3
    addi x3, 1, ->x3
    madd a2, a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xeb6e4849770d4cbc, a3: 0xe9aa471f5bd1083f, a5: 0xeedd9eaeab6b7226, a7: 0xed16b31225a10640, s1: 0xeb6e4849770d4cc5, s2: 0xe9aa471f5bd10848, s3: 0xeedd9eaeab6b722f, s4: 0xed16b31225a10649, x3: 4}
- name: a quotient as an addend, at 11 to 33
  given: {a0: -91, a1: 0xc64102efb37e522b, a4: -91, a5: 0xc17e48575580b24d, a7: -91, s0: 0xc2aab83a755dae5e, s2: -91, s3: 0xcda61fc7221ede6e}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    madd a2, a2, a0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    madd a2, a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    madd a2, a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xecc0564fe67f70b9, a3: 0xecc0564fe67f70c2, a4: 0xeb2a181d1c803b6f, a6: 0xeb2a181d1c803b78, a7: 0xeb8e3d68d1c9e4ca, s1: 0xeb8e3d68d1c9e4d3, s2: 0xef375fed0b5f9f7a, s4: 0xef375fed0b5f9f83, x3: 79}
- name: a quotient as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xc35a5fda705b8dc7, a3: 0xfff1, a5: -91, a6: 0xc7db912ae161c1b4, s0: -91, s1: 0xc6a85338a082b7a6, s3: -91, s4: 0xbf8d005d17173c58}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    rem a0, a3, ->a4
    div a6, a2, ->a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    div s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    div s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xebc8ca9e2573d9ed, a4: 0xffffffffffff8d45, a5: 0xed493063a075eb3c, a7: 0xffffffffffff1332, s0: 0xece2c6683580e7e2, s2: 0xffffffffffff5f01, s3: 0xea8455745d07bec8, s5: 0xffffffffffff039a, x3: 6}
- name: a quotient as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xc3c160815942cfbe, a3: -91, a4: 0xc58d44f47a6acf80, a5: -91, a6: 0xcf2776efc2a6205c, a7: -91, s0: 0xbabfdeb9af2c83fa, s1: 0xfff1}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    rem a0, s1, ->s2
    addi x3, 1, ->x3
    rem a3, s1, ->s3
    addi x3, 1, ->x3
    rem a5, s1, ->s4
    addi x3, 1, ->x3
    rem a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xebeb202b1dc0efea, a3: 0xec846c517e239a80, a5: 0xefb7d24feb8cb574, a7: 0xe8ea9f933a642bfe, s2: 0xffffffffffff2573, s3: 0xffffffffffff4903, s4: 0xffffffffffffa6cf, s5: 0xffffffffffff73a3, x3: 4}
- name: a quotient as a dividend, at 11 to 33
  given: {a0: -91, a1: 0xc48dee1da7894a0f, a3: 0xfff1, a5: -91, a6: 0xb861f0bf6e82d491, s0: -91, s1: 0xcf3167918c7f2f14, s3: -91, s4: 0xcb2e9708fc03954d}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    rem a0, a3, ->a4
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*15
    rem a5, a3, ->a7
    div s1, a2, ->s0
    (addi x3, 1, ->x3)*22
    rem s0, a3, ->s2
    div s4, a2, ->s3
    (addi x3, 1, ->x3)*32
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xec2f4f5f37d86e05, a4: 0xffffffffffff2ad8, a5: 0xe820a59524d646db, a7: 0xffffffffffff2b80, s0: 0xefbb2285d97fba5c, s2: 0xffffffffffff4811, s3: 0xee64dd02feabdc6f, s5: 0xffffffffffffde48, x3: 79}
- name: a quotient as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xc002bdb220e38997, a3: 0x800000000000004d, a5: -91, a6: 0xc86ea98cc2894937, s0: -91, s1: 0xc34c43de5e9afe5b, s3: -91, s4: 0xbbefde54f0e786a4}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a3, a0, ->a4
    div a6, a2, ->a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    div s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    div s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xeaab9490b5a12ddd, a4: 6, a5: 0xed7a388440d86dbd, a7: 6, s0: 0xebc4169f74de54c9, s2: 6, s3: 0xe94ff4c6faf7d78c, s5: 5, x3: 6}
- name: a quotient as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xbb01d463b6393a2a, a3: -91, a4: 0xc4e48ec9bc1f716f, a5: -91, a6: 0xbb791582af4811f4, a7: -91, s0: 0xc66f729eb8c2a4cc, s1: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    div s1, a0, ->s2
    addi x3, 1, ->x3
    div s1, a3, ->s3
    addi x3, 1, ->x3
    div s1, a5, ->s4
    addi x3, 1, ->x3
    div s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xe9009c213cbdbe0e, a3: 0xec4c2f98940a7b25, a5: 0xe9285c80e51805fc, a7: 0xeccfd0df92eb8c44, s2: 5, s3: 6, s4: 5, s5: 6, x3: 4}
- name: a quotient as a divisor, at 11 to 33
  given: {a0: -91, a1: 0xc6ac6176f41ffd8b, a3: 0x800000000000004d, a5: -91, a6: 0xc2da2e52a20f0082, s0: -91, s1: 0xba72f811992ea5cb, s3: -91, s4: 0xb90fd35bac273a8e}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    div a3, a0, ->a4
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*15
    div a3, a5, ->a7
    div s1, a2, ->s0
    (addi x3, 1, ->x3)*22
    div a3, s0, ->s2
    div s4, a2, ->s3
    (addi x3, 1, ->x3)*32
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xece4207cfc0aa9d9, a4: 6, a5: 0xeb9e0f70e0afaad6, a7: 6, s0: 0xe8d0fd5b330f8c99, s2: 5, s3: 0xe85a9bc9396268da, s5: 5, x3: 79}
- name: a quotient as a load's base, at 1 to 4
  given: {a0: 0xb08, a4: 0xb08, a5: 0xcc0, a7: 0xb08, s0: 0xd80, s2: 0xb08, s3: 0xe40, memory: {0x400: 5301, 0x440: f984, 0x480: eb76, 0x4c0: 4d71}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    ldi [a0, 0], ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x153, a4: 0x440, a6: 0x84f9, a7: 0x480, s1: 0x76eb, s2: 0x4c0, s4: 0x714d, x3: 6}
- name: a quotient as a load's base, at 5 to 8
  given: {a0: 0xb08, a3: 0xb08, a4: 0xcc0, a5: 0xb08, a6: 0xd80, a7: 0xb08, s0: 0xe40, memory: {0x400: 596b, 0x440: fb52, 0x480: 2545, 0x4c0: b3e8}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    ldi [a0, 0], ->s1
    addi x3, 1, ->x3
    ldi [a3, 0], ->s2
    addi x3, 1, ->x3
    ldi [a5, 0], ->s3
    addi x3, 1, ->x3
    ldi [a7, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x6b59, s2: 0x52fb, s3: 0x4525, s4: 0xe8b3, x3: 4}
- name: a quotient as a load's base, at 11 to 33
  given: {a0: 0xb08, a4: 0xb08, a5: 0xcc0, a7: 0xb08, s0: 0xd80, s2: 0xb08, s3: 0xe40, memory: {0x400: d35a, 0x440: 859a, 0x480: cbad, 0x4c0: 4d93}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    ldi [a0, 0], ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    ldi [a4, 0], ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    ldi [a7, 0], ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x5ad3, a4: 0x440, a6: 0x9a85, a7: 0x480, s1: 0xadcb, s2: 0x4c0, s4: 0x934d, x3: 79}
- name: a quotient as a load's index, at 1 to 4
  given: {a1: 6, a3: 0x400, a6: 21, a7: 0x440, s2: 18, s3: 0x480, s6: 9, s7: 0x4c0, memory: {0x400: 2393a9a9cf4f4b19, 0x440: 519df72b49df71fb, 0x480: dd8107390989b9ef, 0x4c0: 87bf9dabb525e7cf}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    lbu [a3, a0], ->a4
    div a6, a2, ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    lbu [s3, s1], ->s4
    div s6, a2, ->s5
    (addi x3, 1, ->x3)*3
    lbu [s7, s5], ->s8
    C.BSTOP
  expect: {a0: 2, a4: 0xa9, a5: 7, s0: 0xfb, s1: 6, s4: 0xb9, s5: 3, s8: 0xab, x3: 6}
- name: a quotient as a load's index, at 5 to 8
  given: {a1: 18, a4: 21, a6: 12, s0: 15, s1: 0x400, s3: 0x440, s5: 0x480, s7: 0x4c0, memory: {0x400: 754b8f6fb72b91b3, 0x440: 511b0781435b6d9f, 0x480: 5f41a1a32307cf29, 0x4c0: e97b27236b958911}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    lbu [s1, a0], ->s2
    addi x3, 1, ->x3
    lbu [s3, a3], ->s4
    addi x3, 1, ->x3
    lbu [s5, a5], ->s6
    addi x3, 1, ->x3
    lbu [s7, a7], ->s8
    C.BSTOP
  expect: {a0: 6, a3: 7, a5: 4, a7: 5, s2: 0x91, s4: 0x9f, s6: 35, s8: 0x95, x3: 4}
- name: a quotient as a load's index, at 11 to 33
  given: {a1: 9, a3: 0x400, a6: 21, a7: 0x440, s2: 0x480, s5: 12, s6: 0x4c0, memory: {0x400: f9c185815f3de5c5, 0x440: cbad95ff45c76791, 0x480: 6191638983d1393d, 0x4c0: c973af6515712d53}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    lbu [a3, a0], ->a4
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*15
    lbu [a7, a5], ->s0
    div a1, a2, ->s1
    (addi x3, 1, ->x3)*22
    lbu [s2, s1], ->s3
    div s5, a2, ->s4
    (addi x3, 1, ->x3)*32
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 3, a4: 0x81, a5: 7, s0: 0x91, s1: 3, s3: 0x89, s4: 4, s7: 21, x3: 79}
- name: a quotient as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xcae82955a89dbdca, a3: 0x400, a4: -91, a5: 0xc6921075301602d0, a6: 0x440, a7: -91, s0: 0xc6234c32526e325d, s1: 0x480, s2: -91, s3: 0xbaba29432d4b66ac, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    sdi a0, [a3, 0]
    div a5, a2, ->a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xee4d631c8d89e9ee, a4: 0xecdb5ad1bab200f0, a7: 0xecb66ebb70cf661f, s2: 0xe8e8b86bb9c3cce4, x3: 6, memory: {0x400: eee9898d1c634dee, 0x440: f000b2bad15adbec, 0x480: 1f66cf70bb6eb6ec, 0x4c0: e4ccc3b96bb8e8e8}}
- name: a quotient as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xc97572a5affcb81a, a3: -91, a4: 0xba42ce7598c42e6d, a5: -91, a6: 0xbbb441d3e03b2864, a7: -91, s0: 0xca28090ff3506f15, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    sdi a0, [s1, 0]
    addi x3, 1, ->x3
    sdi a3, [s2, 0]
    addi x3, 1, ->x3
    sdi a5, [s3, 0]
    addi x3, 1, ->x3
    sdi a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xedd1d0e1e5543d5e, a3: 0xe8c0ef7c884164cf, a5: 0xe93c15f14abe62cc, a7: 0xee0d585aa6702507, x3: 4, memory: {0x400: 5e3d54e5e1d0d1ed, 0x440: cf6441887cefc0e8, 0x480: cc62be4af1153ce9, 0x4c0: 072570a65a580dee}}
- name: a quotient as a store's data, at 11 to 33
  given: {a0: -91, a1: 0xc9c22d9a40a8d086, a3: 0x400, a4: -91, a5: 0xbaf85a8211421e62, a6: 0x440, a7: -91, s0: 0xc7d356004b3797fd, s1: 0x480, s2: -91, s3: 0xbe7b354807810066, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    sdi a0, [a3, 0]
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    sdi a4, [a6, 0]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    sdi a7, [s1, 0]
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xedeb6488c0384582, a4: 0xe8fd7380b06b5f76, a7: 0xed467200191287ff, s2: 0xea2911c2ad2b0022, x3: 79, memory: {0x400: 824538c08864ebed, 0x440: 765f6bb08073fde8, 0x480: ff871219007246ed, 0x4c0: 22002badc21129ea}}
- name: a quotient as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xc38efbcd448fc122, a3: 0x400, a4: -91, a5: 0xcf0f6a005f0604e4, a6: 0x440, a7: -91, s0: 0xc53add163260c398, s1: 0x480, s2: -91, s3: 0xbfab6d3eec72164d, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    hl.sdip a2, a0, [a3, 0]
    div a5, a2, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xebda53ef16da95b6, a4: 0xefafce001facac4c, a7: 0xec68f45cbb759688, s2: 0xea8e79bfa426076f, x3: 6, memory: {0x400: 0300000000000000 b695da16ef53daeb, 0x440: 0300000000000000 4cacac1f00ceafef, 0x480: 0300000000000000 889675bb5cf468ec, 0x4c0: 0300000000000000 6f0726a4bf798eea}}
- name: a quotient as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xbc6135e5187f84f0, a3: -91, a4: 0xbf155e0dcddda8f6, a5: -91, a6: 0xbe31bb93ae8d289c, a7: -91, s0: 0xcf0b864aec4b1d00, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    hl.sdip a2, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a3, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a5, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xe975bca1b2d52c50, a3: 0xea5c74af449f3852, a5: 0xea1093dbe4d9b834, a7: 0xefae8218f96e5f00, x3: 4, memory: {0x400: 0300000000000000 502cd5b2a1bc75e9, 0x440: 0300000000000000 52389f44af745cea, 0x480: 0300000000000000 34b8d9e4db9310ea, 0x4c0: 03, 0x4c9: 5f6ef91882aeef}}
- name: a quotient as a pair's second data, at 11 to 33
  given: {a0: -91, a1: 0xc1a69265c13707c7, a3: 0x400, a4: -91, a5: 0xbafa53a9a4899839, a6: 0x440, a7: -91, s0: 0xc381fe3d57a020b5, s1: 0x480, s2: -91, s3: 0xc7b142cf078bb73a, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    hl.sdip a2, a0, [a3, 0]
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    hl.sdip a2, a4, [a6, 0]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    hl.sdip a2, a7, [s1, 0]
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xeb378621eb1257ed, a4: 0xe8fe1be336d88813, a7: 0xebd5ff69c7e00ae7, s2: 0xed3b16450283e7be, x3: 79, memory: {0x400: 0300000000000000 ed5712eb218637eb, 0x440: 0300000000000000 1388d836e31bfee8, 0x480: 0300000000000000 e70ae0c769ffd5eb, 0x4c0: 0300000000000000 bee7830245163bed}}
- name: a quotient as a store's base, at 1 to 4
  given: {a0: 0xb08, a3: 0xb08, a4: 0xcc0, a5: 0xb08, a6: 0xd80, a7: 0xb08, s0: 0xe40, memory: {0x400: 53ae, 0x440: 4b79, 0x480: af52, 0x4c0: 5f75}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    sdi a2, [a0, 1]
    div a4, a2, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a quotient as a store's base, at 5 to 8
  given: {a0: 0xb08, a3: 0xb08, a4: 0xcc0, a5: 0xb08, a6: 0xd80, a7: 0xb08, s0: 0xe40, memory: {0x400: 2f99, 0x440: 87e8, 0x480: c54f, 0x4c0: 71a0}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    sdi a2, [a0, 1]
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    addi x3, 1, ->x3
    sdi a2, [a5, 1]
    addi x3, 1, ->x3
    sdi a2, [a7, 1]
    C.BSTOP
- name: a quotient as a store's base, at 11 to 33
  given: {a0: 0xb08, a3: 0xb08, a4: 0xcc0, a5: 0xb08, a6: 0xd80, a7: 0xb08, s0: 0xe40, memory: {0x400: 53ea, 0x440: f3d6, 0x480: 831c, 0x4c0: 1ff4}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    sdi a2, [a0, 1]
    div a4, a2, ->a3
    (addi x3, 1, ->x3)*15
    sdi a2, [a3, 1]
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*22
    sdi a2, [a5, 1]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*32
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 79, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a quotient as a store's index, at 1 to 4
  given: {a1: 12, a3: 0x400, a5: 21, a6: 0x440, s0: 9, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    sb a2, [a3, a0]
    div a5, a2, ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    div a1, a2, ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s3, s2]
    C.BSTOP
  expect: {a0: 4, a4: 7, a7: 3, s2: 4, x3: 6, memory: {0x404: 03, 0x447: 03, 0x483: 03, 0x4c4: 03}}
- name: a quotient as a store's index, at 5 to 8
  given: {a1: 6, a4: 12, a6: 15, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div a4, a2, ->a7
    addi x3, 1, ->x3
    sb a2, [s0, a0]
    addi x3, 1, ->x3
    sb a2, [s1, a3]
    addi x3, 1, ->x3
    sb a2, [s2, a5]
    addi x3, 1, ->x3
    sb a2, [s3, a7]
    C.BSTOP
  expect: {a0: 2, a3: 4, a5: 5, a7: 4, x3: 4, memory: {0x402: 03, 0x444: 03, 0x485: 03, 0x4c4: 03}}
- name: a quotient as a store's index, at 11 to 33
  given: {a1: 12, a3: 0x400, a5: 6, a6: 0x440, s0: 9, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    sb a2, [a3, a0]
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    sb a2, [a6, a4]
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    sb a2, [s1, a7]
    div s0, a2, ->s2
    (addi x3, 1, ->x3)*32
    sb a2, [s3, s2]
    C.BSTOP
  expect: {a0: 4, a4: 2, a7: 3, s2: 3, x3: 79, memory: {0x404: 03, 0x442: 03, 0x483: 03, 0x4c3: 03}}
- name: a quotient as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a4: 0xb08, a5: 0xcc0, a7: 0xb08, s0: 0xd80, s2: 0xb08, s3: 0xe40, memory: {0x400: bbc2, 0x440: 3927, 0x480: 7bcd, 0x4c0: 6df9}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    ld.add [a0], a2, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xc2bb, a4: 0x440, a6: 0x2739, a7: 0x480, s1: 0xcd7b, s2: 0x4c0, s4: 0xf96d, x3: 6, memory: {0x400: be, 0x440: 3c, 0x480: 7e, 0x4c0: 70}}
- name: a quotient as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a3: 0xb08, a4: 0xcc0, a5: 0xb08, a6: 0xd80, a7: 0xb08, s0: 0xe40, memory: {0x400: 6d0d, 0x440: f759, 0x480: 759c, 0x4c0: afd0}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    ld.add [a0], a2, ->s1
    addi x3, 1, ->x3
    ld.add [a3], a2, ->s2
    addi x3, 1, ->x3
    ld.add [a5], a2, ->s3
    addi x3, 1, ->x3
    ld.add [a7], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0xd6d, s2: 0x59f7, s3: 0x9c75, s4: 0xd0af, x3: 4, memory: {0x400: 70, 0x440: fa, 0x480: 78, 0x4c0: b2}}
- name: a quotient as an atomic's address, at 11 to 33
  given: {a0: 0xb08, a4: 0xb08, a5: 0xcc0, a7: 0xb08, s0: 0xd80, s2: 0xb08, s3: 0xe40, memory: {0x400: ddba, 0x440: 3b1c, 0x480: 1759, 0x4c0: a1fa}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    ld.add [a0], a2, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    ld.add [a4], a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    ld.add [a7], a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xbadd, a4: 0x440, a6: 0x1c3b, a7: 0x480, s1: 0x5917, s2: 0x4c0, s4: 0xfaa1, x3: 79, memory: {0x400: e0, 0x440: 3e, 0x480: 1a, 0x4c0: a4}}
- name: a quotient as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xc6e7e7c136c45756, a3: 0x400, a4: -91, a5: 0xbc2315b947b3b4d2, a6: 0x440, a7: -91, s0: 0xc32108a6b08b033a, s1: 0x480, s2: -91, s3: 0xc828a17dfbebc7d7, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    sd.add [a3], a0
    div a5, a2, ->a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xecf7f7eb12417272, a4: 0xe961073dc2913c46, a7: 0xebb5ad8ce583abbe, s2: 0xed62e07f53f9429d, x3: 6, memory: {0x400: 72724112ebf7f7ec, 0x440: 463c91c23d0761e9, 0x480: beab83e58cadb5eb, 0x4c0: 9d42f9537fe062ed}}
- name: a quotient as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xc2dd80588e30126b, a3: -91, a4: 0xc856d73c3ccaab09, a5: -91, a6: 0xc8a96d138826c212, a7: -91, s0: 0xc96f454fcf8d7a16, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    sd.add [s1], a0
    addi x3, 1, ->x3
    sd.add [s2], a3
    addi x3, 1, ->x3
    sd.add [s3], a5
    addi x3, 1, ->x3
    sd.add [s4], a7
    C.BSTOP
  expect: {a0: 0xeb9f2ac82f655b79, a3: 0xed7247bebeee3903, a5: 0xed8dcf0682b79606, a7: 0xedcfc1c5452f28b2, x3: 4, memory: {0x400: 795b652fc82a9feb, 0x440: 0339eebebe4772ed, 0x480: 0696b78206cf8ded, 0x4c0: b2282f45c5c1cfed}}
- name: a quotient as an atomic's operand, at 11 to 33
  given: {a0: -91, a1: 0xbd02f09bf2ee7ec9, a3: 0x400, a4: -91, a5: 0xc92ee92a96fe469d, a6: 0x440, a7: -91, s0: 0xcee377a64548b0f1, s1: 0x480, s2: -91, s3: 0xc31e7e3f4ff1670a, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    sd.add [a3], a0
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    sd.add [a6], a4
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    sd.add [s1], a7
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xe9aba58950fa2a43, a4: 0xedba4db8dcff6cdf, a7: 0xefa127e217183afb, s2: 0xebb4d4bfc55077ae, x3: 79, memory: {0x400: 432afa5089a5abe9, 0x440: df6cffdcb84dbaed, 0x480: fb3a1817e227a1ef, 0x4c0: ae7750c5bfd4b4eb}}
- name: a quotient as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xc113df446962db6c, a3: 0x400, a4: -91, a5: 0xbc9c70e1923fe50a, a6: 0x440, a7: -91, s0: 0xc09161d2bb7cada0, s1: 0x480, s2: -91, s3: 0xcd41ad226c250648, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    casd [a3], zero, a0, ->zero
    div a5, a2, ->a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xeb069fc178764924, a4: 0xe9897af5db6aa1ae, a7: 0xeadb209b93d439e0, s2: 0xef15e460ceb70218, x3: 6, memory: {0x400: 24497678c19f06eb, 0x440: aea16adbf57a89e9, 0x480: e039d4939b20dbea, 0x4c0: 1802b7ce60e415ef}}
- name: a quotient as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xbe1a38ff5cfc4473, a3: -91, a4: 0xcc1c0fc7815cf1fb, a5: -91, a6: 0xc21b25ded85b51f9, a7: -91, s0: 0xc56f5e08f44b92a1, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    casd [s1], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a3, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a5, ->zero
    addi x3, 1, ->x3
    casd [s4], zero, a7, ->zero
    C.BSTOP
  expect: {a0: 0xea08bdaa745416d1, a3: 0xeeb40542807450a9, a5: 0xeb5e61f4f2c91b53, a7: 0xec7a74ada6c3db8b, x3: 4, memory: {0x400: d1165474aabd08ea, 0x440: a95074804205b4ee, 0x480: 531bc9f2f4615eeb, 0x4c0: 8bdbc3a6ad747aec}}
- name: a quotient as a CAS's new value, at 11 to 33
  given: {a0: -91, a1: 0xb8c0c8ef60d842e0, a3: 0x400, a4: -91, a5: 0xc79d034e51a5e0cf, a6: 0x440, a7: -91, s0: 0xc746151f72a3c531, s1: 0x480, s2: -91, s3: 0xccd831eb1c3ebb2b, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    casd [a3], zero, a0, ->zero
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    casd [a6], zero, a4, ->zero
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    casd [s1], zero, a7, ->zero
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xe84042fa759d6ba0, a4: 0xed34566f708ca045, a7: 0xed175c5fd0e141bb, s2: 0xeef2bb4e5ebf93b9, x3: 79, memory: {0x400: a06b9d75fa4240e8, 0x440: 45a08c706f5634ed, 0x480: bb41e1d05f5c17ed, 0x4c0: b993bf5e4ebbf2ee}}
- name: a quotient as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbc48a1401931cdb0, a4: -91, a5: 0xba81eeea9aaba844, a7: -91, s0: 0xc281e5a2c5a08d07, s2: -91, s3: 0xc8f3ed53da62e351}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    fadd.fd a0, a2, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xe96d8b155dbb4490, a3: 0xe96d8b155dbb4490, a4: 0xe8d5fa4e338e8d6c, a6: 0xe8d5fa4e338e8d6c, a7: 0xeb80a1e0ec8ad9ad, s1: 0xeb80a1e0ec8ad9ad, s2: 0xeda6a47148cba11b, s4: 0xeda6a47148cba11b, x3: 6, flags: inexact}
- name: a quotient as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbf7e6e2197d63e32, a3: -91, a4: 0xb9efa0067e521dad, a5: -91, a6: 0xcea3c503b6d17795, a7: -91, s0: 0xc8eed9e4269bf3c5}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    fadd.fd a0, a2, ->s1
    addi x3, 1, ->x3
    fadd.fd a3, a2, ->s2
    addi x3, 1, ->x3
    fadd.fd a5, a2, ->s3
    addi x3, 1, ->x3
    fadd.fd a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xea7f7a0b329cbf66, a3: 0xe8a535577f70b48f, a5: 0xef8bec569245d287, a7: 0xeda4f34c0cdea697, s1: 0xea7f7a0b329cbf66, s2: 0xe8a535577f70b48f, s3: 0xef8bec569245d287, s4: 0xeda4f34c0cdea697, x3: 4, flags: inexact}
- name: a quotient as a floating left, at 11 to 33
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc410e201ea4c115a, a4: -91, a5: 0xbd41f29d5cdf3f1d, a7: -91, s0: 0xc4608a7f90d10e10, s2: -91, s3: 0xc9e9df0071553949}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    fadd.fd a0, a2, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    fadd.fd a4, a2, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    fadd.fd a7, a2, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xec05a0ab4e195b1e, a3: 0xec05a0ab4e195b1e, a4: 0xe9c0a634744a6a5f, a6: 0xe9c0a634744a6a5f, a7: 0xec202e2a859b04b0, s1: 0xec202e2a859b04b0, s2: 0xedf89faad071bdc3, s4: 0xedf89faad071bdc3, x3: 79, flags: inexact}
- name: a quotient as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xcf19259ac0ba6e02, a4: -91, a5: 0xccb3c012ec25a80b, a7: -91, s0: 0xbe91f3bf203ed139, s2: -91, s3: 0xbd943ba08578c227}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    fsub.fd a2, a0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xefb30c88eae8cf56, a3: 0x6fb30c88eae8cf56, a4: 0xeee6955ba40c8d59, a6: 0x6ee6955ba40c8d59, a7: 0xea30a6950abf9b13, s1: 0x6a30a6950abf9b13, s2: 0xe9dc13e02c7d960d, s4: 0x69dc13e02c7d960d, x3: 6, flags: inexact}
- name: a quotient as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc7c49ac0b2c862a1, a3: -91, a4: 0xbf5263caacd2647f, a5: -91, a6: 0xb8f47253942a9adf, a7: -91, s0: 0xc3d7d11d76ec2986}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    fsub.fd a2, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd a2, a3, ->s2
    addi x3, 1, ->x3
    fsub.fd a2, a5, ->s3
    addi x3, 1, ->x3
    fsub.fd a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xed4188eae642cb8b, a3: 0xea70cbee399b76d5, a5: 0xe8517b71316388f5, a7: 0xebf29b09d24eb882, s1: 0x6d4188eae642cb8b, s2: 0x6a70cbee399b76d5, s3: 0x68517b71316388f5, s4: 0x6bf29b09d24eb882, x3: 4, flags: inexact}
- name: a quotient as a floating right, at 11 to 33
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xcdfedf8ec8dac09a, a4: -91, a5: 0xc220e65e7accd264, a7: -91, s0: 0xc83ae5b0c61cf456, s2: -91, s3: 0xcedbd5d3ace8ac10}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    fsub.fd a2, a0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    fsub.fd a2, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    fsub.fd a2, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xef54f52f9848eade, a3: 0x6f54f52f9848eade, a4: 0xeb604cca28eef0cc, a6: 0x6b604cca28eef0cc, a7: 0xed68f73aecb45172, s1: 0x6d68f73aecb45172, s2: 0xef9e9c9be44d8eb0, s4: 0x6f9e9c9be44d8eb0, x3: 79, flags: inexact}
- name: a quotient as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc75f0477b84c151d, a4: -91, a5: 0xc3c2a61beb56f889, a7: -91, s0: 0xbfc56a28f5b746a3, s2: -91, s3: 0xb94addd8d85cca76}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    fmadd.fd zero, zero, a0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xed1fac27e8195c5f, a3: 0xed1fac27e8195c5f, a4: 0xebeb8cb3f91cfd83, a6: 0xebeb8cb3f91cfd83, a7: 0xea972362fc926ce1, s1: 0xea972362fc926ce1, s2: 0xe86e49f2f2c998d2, s4: 0xe86e49f2f2c998d2, x3: 6}
- name: a quotient as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xcd9cb640613aa9ed, a3: -91, a4: 0xba55a2c68084a2a9, a5: -91, a6: 0xc623b6be5fd567b6, a7: -91, s0: 0xbb8128b40db67319}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a5, ->s3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a7, ->s4
    C.BSTOP
  expect: {a0: 0xef343cc02068e34f, a3: 0xe8c736422ad6e0e3, a5: 0xecb6923f75472292, a7: 0xe92b0d9159e77bb3, s1: 0xef343cc02068e34f, s2: 0xe8c736422ad6e0e3, s3: 0xecb6923f75472292, s4: 0xe92b0d9159e77bb3, x3: 4}
- name: a quotient as a floating addend, at 11 to 33
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xcef98e8444fd004c, a4: -91, a5: 0xcfb5071b521a2dc2, a7: -91, s0: 0xc7c9a836d1806cb0, s2: -91, s3: 0xc3436278f86aa11a}
  run: |
    C.BSTART.FP FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    fmadd.fd zero, zero, a0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    fmadd.fd zero, zero, a4, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    fmadd.fd zero, zero, a7, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xefa884d6c1a9aac4, a3: 0xefa884d6c1a9aac4, a4: 0xefe7025e70b36496, a6: 0xefe7025e70b36496, a7: 0xed43381245d57990, s1: 0xed43381245d57990, s2: 0xebc120d2fd78e05e, s4: 0xebc120d2fd78e05e, x3: 79}
- name: a quotient as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xcacc75c692b8994e, a3: 0xee44274230e8331a, a4: -91, a5: 0xc6ad8df0d1014679, a6: 0xece484a59b006cd3, a7: -91, s0: 0xc2292c511559c1ee, s1: 0xeb630ec5b1c895fa, s2: -91, s3: 0xbce0b6c952cb235c, s4: 0xe9a03cedc643b674}
  run: |
    C.BSTART COND, 128
    div a1, a2, ->a0
    setc.ne a0, a3
    C.BSTOP
    C.BSTART COND, 128
    div a5, a2, ->a4
    addi x3, 1, ->x3
    setc.eq a4, a6
    C.BSTOP
    C.BSTART COND, 128
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    setc.ne a7, s1
    C.BSTOP
    C.BSTART COND, 128
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    setc.ne s2, s4
    C.BSTOP
  expect: {tpc: 0x238, a0: 0xee44274230e8331a, a4: 0xece484a59b006cd3, a7: 0xeb630ec5b1c895fa, s2: 0xe9a03cedc643b674, x3: 6}
- name: a quotient as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xc112829e35b75e72, a3: -91, a4: 0xcde29c1c4bcf5eae, a5: -91, a6: 0xcb9a42a718d281dd, a7: -91, s0: 0xc2231d4c1038d2f9, s1: 0xeb062b8a11e7ca26, s2: 0xef4b895ec3efca3a, s3: 0xee88c0e25d9b809f, s4: 0xeb6109c405684653}
  run: |
    C.BSTART COND, 128
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    setc.eq a0, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a5, s3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a7, s4
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xeb062b8a11e7ca26, a3: 0xef4b895ec3efca3a, a5: 0xee88c0e25d9b809f, a7: 0xeb6109c405684653, x3: 4}
- name: a quotient as a condition's left, at 11 to 33
  given: {a0: -91, a1: 0xb96e19a23b0be728, a3: 0xe87a088b6903f7b8, a4: -91, a5: 0xba38a7d6b1dde50e, a6: 0xe8bd8d47909f4c5a, a7: -91, s0: 0xcb29e65ecef11014, s1: 0xee634cca44fb055c, s2: -91, s3: 0xcf965c3f03b07aa3, s4: 0xefdcc96a569028e1}
  run: |
    C.BSTART COND, 128
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    setc.eq a0, a3
    C.BSTOP
    C.BSTART COND, 128
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    setc.eq a4, a6
    C.BSTOP
    C.BSTART COND, 128
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    setc.ne a7, s1
    C.BSTOP
    C.BSTART COND, 128
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    setc.ne s2, s4
    C.BSTOP
  expect: {tpc: 0x3f0, a0: 0xe87a088b6903f7b8, a4: 0xe8bd8d47909f4c5a, a7: 0xee634cca44fb055c, s2: 0xefdcc96a569028e1, x3: 79}
- name: a quotient as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xba81dd0f6e95d714, a3: 0xe8d5f45a7a31f25c, a4: -91, a5: 0xc97f45d65f3dcc71, a6: 0xedd517477514997b, a7: -91, s0: 0xcb05654af9ea1a66, s1: 0xee5721c3a8a35e22, s2: -91, s3: 0xcd92519959406115, s4: 0xef30c5ddc86acb07}
  run: |
    C.BSTART COND, 128
    div a1, a2, ->a0
    setc.ne a3, a0
    C.BSTOP
    C.BSTART COND, 128
    div a5, a2, ->a4
    addi x3, 1, ->x3
    setc.ne a6, a4
    C.BSTOP
    C.BSTART COND, 128
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    setc.ne s1, a7
    C.BSTOP
    C.BSTART COND, 128
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    setc.ne s4, s2
    C.BSTOP
  expect: {a0: 0xe8d5f45a7a31f25c, a4: 0xedd517477514997b, a7: 0xee5721c3a8a35e22, s2: 0xef30c5ddc86acb07, x3: 6}
- name: a quotient as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xc1d2f81f1f8b0913, a3: -91, a4: 0xc44cad6589dc89ce, a5: -91, a6: 0xc7ec792d86b3b8f1, a7: -91, s0: 0xcf48a090b42fcf0d, s1: 0xeb4652b50a83adb1, s2: 0xec198f21d89ed89a, s3: 0xed4ed30f2ce692fb, s4: 0xefc2e0303c0fefaf}
  run: |
    C.BSTART COND, 128
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    setc.eq s1, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s2, a3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s3, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s4, a7
    C.BSTOP
  expect: {tpc: 0x322, a0: 0xeb4652b50a83adb1, a3: 0xec198f21d89ed89a, a5: 0xed4ed30f2ce692fb, a7: 0xefc2e0303c0fefaf, x3: 4}
- name: a quotient as a condition's right, at 11 to 33
  given: {a0: -91, a1: 0xbc2353527001ec98, a3: 0xe9611bc62555f988, a4: -91, a5: 0xb91f6ebbc3ec3ddf, a6: 0xe85fcf93ebf969f5, a7: -91, s0: 0xca5144fdd55005f5, s1: 0xee1b16ff471aaca7, s2: -91, s3: 0xc28d4880aceaf8f0, s4: 0xeb846d8039a3a850}
  run: |
    C.BSTART COND, 128
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    setc.ne a3, a0
    C.BSTOP
    C.BSTART COND, 128
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    setc.ne a6, a4
    C.BSTOP
    C.BSTART COND, 128
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    setc.ne s1, a7
    C.BSTOP
    C.BSTART COND, 128
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    setc.eq s4, s2
    C.BSTOP
  expect: {tpc: 0x2e0, a0: 0xe9611bc62555f988, a4: 0xe85fcf93ebf969f5, a7: 0xee1b16ff471aaca7, s2: 0xeb846d8039a3a850, x3: 79}
- name: a quotient as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x612, a4: 0x40e, a5: 0x942, a7: 0x51e, s0: 0xc6c, s2: 0x62c, s3: 0xf96}
  run: |
    C.BSTART DIRECT, 128
    div a1, a2, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    div a5, a2, ->a4
    addi x3, 1, ->x3
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53a, a0: 0x206, a3: 0x208, a4: 0x316, a6: 0x318, a7: 0x424, s1: 0x426, s2: 0x532, s4: 0x534, x3: 6}
- name: a quotient as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x624, a4: 0x414, a5: 0x960, a7: 0x528, s0: 0xc96, s2: 0x63a, s3: 0xfc6}
  run: |
    C.BSTART DIRECT, 128
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x54a, a0: 0x20c, a3: 0x20e, a4: 0x320, a6: 0x322, a7: 0x432, s1: 0x434, s2: 0x542, s4: 0x544, x3: 22}
- name: a quotient as a bundle's target, at 11 to 33
  given: {a0: 0x302, a1: 0x60c, a4: 0x40c, a5: 0x930, a7: 0x518, s0: 0xc60, s2: 0x628, s3: 0xf9c}
  run: |
    C.BSTART DIRECT, 128
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53c, a0: 0x204, a3: 0x206, a4: 0x310, a6: 0x312, a7: 0x420, s1: 0x422, s2: 0x534, s4: 0x536, x3: 79}
- name: a quotient as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x61e, a4: 0x40e, a5: 0x93c, a7: 0x518, s0: 0xc72, s2: 0x62a, s3: 0xf84}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    jr a0, 0
    addtpc 0, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    jr a4, 0
    addtpc 0, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x532, a0: 0x20a, a3: 0x20a, a4: 0x314, a6: 0x314, a7: 0x426, s1: 0x426, s2: 0x52c, s4: 0x52c, x3: 6}
- name: a quotient as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x624, a4: 0x410, a5: 0x942, a7: 0x51a, s0: 0xc54, s2: 0x620, s3: 0xf78}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x52e, a0: 0x20c, a3: 0x20c, a4: 0x316, a6: 0x316, a7: 0x41c, s1: 0x41c, s2: 0x528, s4: 0x528, x3: 22}
- name: a quotient as a jump's target, at 11 to 33
  given: {a0: 0x302, a1: 0x624, a4: 0x410, a5: 0x93c, a7: 0x518, s0: 0xc5a, s2: 0x622, s3: 0xf7e}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    jr a0, 0
    addtpc 0, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    jr a4, 0
    addtpc 0, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    jr a7, 0
    addtpc 0, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x530, a0: 0x20c, a3: 0x20c, a4: 0x314, a6: 0x314, a7: 0x41e, s1: 0x41e, s2: 0x52a, s4: 0x52a, x3: 79}
- name: a quotient as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xce0fad5e20218670, a4: -91, a5: 0xc8454e1f30828280, a7: -91, s0: 0xc86b1d55150bc5da, s2: -91, s3: 0xcd12a59d6c34b806}
  run: |
    C.BSTART.SYS FALL
    div a1, a2, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    div a5, a2, ->a4
    addi x3, 1, ->x3
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xef5a8f1f600b2cd0, a3: 0xef5a8f1f600b2cd0, a4: 0xed6c6f5fbad62b80, a6: 0xed6c6f5fbad62b80, a7: 0xed7909c70703ec9e, s1: 0xed7909c70703ec9e, s2: 0xef0637347966e802, s4: 0xef0637347966e802, x3: 6}
- name: a quotient as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xc142c5de3e48844d, a4: -91, a5: 0xcac543d6c58bb0e4, a7: -91, s0: 0xbaa1c998756f47df, s2: -91, s3: 0xc19cdfbbbb37fdd6}
  run: |
    C.BSTART.SYS FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xeb1641f4bf6d816f, a3: 0xeb1641f4bf6d816f, a4: 0xee41c147972e904c, a6: 0xee41c147972e904c, a7: 0xe8e09888272517f5, s1: 0xe8e09888272517f5, s2: 0xeb344a93e912a9f2, s4: 0xeb344a93e912a9f2, x3: 22}
- name: a quotient as a system register's value, at 11 to 33
  given: {a0: -91, a1: 0xc9711643565be853, a4: -91, a5: 0xc63c19387e6784cf, a7: -91, s0: 0xcaac71590cc8d5ad, s2: -91, s3: 0xc9076219d134a3bf}
  run: |
    C.BSTART.SYS FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xedd05cc11cc94d71, a3: 0xedd05cc11cc94d71, a4: 0xecbeb312d4cd2c45, a6: 0xecbeb312d4cd2c45, a7: 0xee397b1daeed9c8f, s1: 0xee397b1daeed9c8f, s2: 0xedad20b345bc3695, s4: 0xedad20b345bc3695, x3: 79}
- name: a quotient as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xc4bc506526f387a3, a3: -91, a4: 0xc9d120d9b40d6400, a5: -91, a6: 0xcfb56e0442bc1b5b, a7: -91, s0: 0xc9a57cd7d2341398}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    div a4, a2, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xec3ec5770cfbd7e1, a3: 0xedf060489159cc00, a5: 0xefe724ac163eb3c9, a7: 0xede1d447f0bc0688, x3: 6, memory: {0x3c0: 8806bcf047d4e1ed 5b1bbc42046eb5cf c9b33e16ac24e7ef 00640db4d920d1c9 00cc59914860f0ed 0300000000000000 e1d7fb0c77c53eec}}
- name: a quotient as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xc55d3ab37fd9bbe9, a3: -91, a4: 0xc350268e769f84d0, a5: -91, a6: 0xc53110a84e11cc25, a7: -91, s0: 0xcd25609fe56420ee}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xec7468e67ff33ea3, a3: 0xebc5622f7cdfd6f0, a5: 0xec65b0381a05eeb7, a7: 0xef0c758aa1cc0afa, x3: 4, memory: {0x3c0: fa0acca18a750cef 25cc114ea81031c5 b7ee051a38b065ec d0849f768e2650c3 f0d6df7c2f62c5eb 0300000000000000 a33ef37fe66874ec 01}}
- name: a quotient as a frame save, at 11 to 33
  given: {sp: 0x400, a0: -91, a1: 0xca53025938a56040, a3: -91, a4: 0xc0af5a62eaeb7cbf, a5: -91, a6: 0xc3cc1cf32eed922d, a7: -91, s0: 0xbd07761bc6dbe633}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    div a4, a2, ->a3
    (addi x3, 1, ->x3)*15
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*22
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*32
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xee1bab7312e1cac0, a3: 0xeae51e20f8f92995, a5: 0xebeeb4510fa4860f, a7: 0xe9ad275e979ea211, x3: 79, memory: {0x3c0: 11a29e975e27ade9 2d92ed2ef31cccc3 0f86a40f51b4eeeb bf7cebea625aafc0 9529f9f8201ee5ea 0300000000000000 c0cae11273ab1bee 0a}}
- name: a quotient as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a3: 0x440, a4: 0xb08, a5: 0xd80, a6: 0x4c0, a7: 0xb08, s0: 0xf00, s1: 0x540, s2: 0xb08, s3: 0x1080, s4: 0x5c0, memory: {0x400: f706, 0x440: dda557598bbbc507, 0x480: f355, 0x4c0: 01eb1f13db4d55bb, 0x500: ddfa, 0x540: 81392b135d1183f5, 0x580: 53d0, 0x5c0: bfab87a59ba9b3a5}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    C.BSTOP
    MCOPY [a0, a3, a2]
    C.BSTART.STD FALL
    div a5, a2, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a2]
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a2]
    C.BSTART.STD FALL
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a2]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: dda557, 0x480: 01eb1f, 0x500: 81392b, 0x580: bfab87}}
- name: a quotient as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a3: 0xb08, a4: 0xcc0, a5: 0xb08, a6: 0xd80, a7: 0xb08, s0: 0xe40, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: f797, 0x440: ab86, 0x480: af5f, 0x4c0: 939f, 0x500: 594969c90313b34f, 0x540: e77fb12757afad1d, 0x580: 6d0163c77bc9dbcd, 0x5c0: b3475b9f138fe905}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s1, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s2, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, s3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s4, a2]
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: 594969, 0x440: e77fb1, 0x480: 6d0163, 0x4c0: b3475b}}
- name: a quotient as a copy's destination, at 11 to 33
  given: {a0: 0xb08, a3: 0x440, a4: 0xb08, a5: 0xd80, a6: 0x4c0, a7: 0xb08, s0: 0xf00, s1: 0x540, s2: 0xb08, s3: 0x1080, s4: 0x5c0, memory: {0x400: 776b, 0x440: 9d39771f33bf0f2b, 0x480: a591, 0x4c0: cf11db5b87c75797, 0x500: 9730, 0x540: 59a741eb31854389, 0x580: 35d1, 0x5c0: 43a5aba309f56f05}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    C.BSTOP
    MCOPY [a0, a3, a2]
    C.BSTART.STD FALL
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    C.BSTOP
    MCOPY [a4, a6, a2]
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*22
    C.BSTOP
    MCOPY [a7, s1, a2]
    C.BSTART.STD FALL
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*32
    C.BSTOP
    MCOPY [s2, s4, a2]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 79, memory: {0x400: 9d3977, 0x480: cf11db, 0x500: 59a741, 0x580: 43a5ab}}
- name: a quotient as a fill's value, at 1 to 4
  given: {a1: 21, a3: 0x400, a5: 9, a6: 0x440, s0: 0x480, s2: 18, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    C.BSTOP
    MSET [a3, a0, a2]
    C.BSTART.STD FALL
    div a5, a2, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a2]
    C.BSTART.STD FALL
    div a1, a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s0, a7, a2]
    C.BSTART.STD FALL
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s3, s1, a2]
  expect: {a0: 7, a4: 3, a7: 7, s1: 6, x3: 6, memory: {0x400: 070707, 0x440: 030303, 0x480: 070707, 0x4c0: 060606}}
- name: a quotient as a fill's value, at 5 to 8
  given: {a1: 21, a4: 6, a6: 12, s0: 18, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a0, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a5, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a7, a2]
  expect: {a0: 7, a3: 2, a5: 4, a7: 6, x3: 4, memory: {0x400: 070707, 0x440: 020202, 0x480: 040404, 0x4c0: 060606}}
- name: a quotient as a fill's value, at 11 to 33
  given: {a1: 18, a3: 0x400, a5: 0x440, a7: 12, s0: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    C.BSTOP
    MSET [a3, a0, a2]
    C.BSTART.STD FALL
    div a1, a2, ->a4
    (addi x3, 1, ->x3)*15
    C.BSTOP
    MSET [a5, a4, a2]
    C.BSTART.STD FALL
    div a7, a2, ->a6
    (addi x3, 1, ->x3)*22
    C.BSTOP
    MSET [s0, a6, a2]
    C.BSTART.STD FALL
    div a7, a2, ->s1
    (addi x3, 1, ->x3)*32
    C.BSTOP
    MSET [s2, s1, a2]
  expect: {a0: 6, a4: 6, a6: 4, s1: 4, x3: 79, memory: {0x400: 060606, 0x440: 060606, 0x480: 040404, 0x4c0: 040404}}
- name: a quotient as a copy's length, at 1 to 4
  given: {a1: 15, a3: 0x400, a4: 0x440, a6: 21, a7: 0x480, s0: 0x4c0, s2: 18, s3: 0x500, s4: 0x540, s6: 6, s7: 0x580, s8: 0x5c0, memory: {0x440: 8777e9a3555321ff, 0x4c0: cb8961eb5d97e183, 0x540: 6f9fdfa7699b1327, 0x5c0: 9b0bbbbd019b637f}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    div a6, a2, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.STD FALL
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s3, s4, s1]
    C.BSTART.STD FALL
    div s6, a2, ->s5
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s7, s8, s5]
  expect: {a0: 5, a5: 7, s1: 6, s5: 2, x3: 6, memory: {0x400: 8777e9a355, 0x480: cb8961eb5d97e1, 0x500: 6f9fdfa7699b, 0x580: 9b0b}}
- name: a quotient as a copy's length, at 5 to 8
  given: {a1: 9, a5: 21, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: e5fb57c9db4fd3e7, 0x4c0: e73535abfdcb13d5, 0x540: ef872363bd2d6301, 0x5c0: 614f1939c761d177}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a1, a2, ->a3
    div a5, a2, ->a4
    div a1, a2, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s1, s2, a3]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s3, s4, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s5, s6, a6]
  expect: {a0: 3, a3: 3, a4: 7, a6: 3, x3: 4, memory: {0x400: e5fb57, 0x480: e73535, 0x500: ef872363bd2d63, 0x580: 614f19}}
- name: a quotient as a copy's length, at 11 to 33
  given: {a1: 12, a3: 0x400, a4: 0x440, a6: 9, a7: 0x480, s0: 0x4c0, s2: 15, s3: 0x500, s4: 0x540, s6: 21, s7: 0x580, s8: 0x5c0, memory: {0x440: 2bdd3321e1b341a3, 0x4c0: 2ff5cd5fc399df7f, 0x540: e93f57b1e1319b79, 0x5c0: 6135371747116fc3}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*15
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.STD FALL
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*22
    C.BSTOP
    MCOPY [s3, s4, s1]
    C.BSTART.STD FALL
    div s6, a2, ->s5
    (addi x3, 1, ->x3)*32
    C.BSTOP
    MCOPY [s7, s8, s5]
  expect: {a0: 4, a5: 3, s1: 5, s5: 7, x3: 79, memory: {0x400: 2bdd3321, 0x480: 2ff5cd, 0x500: e93f57b1e1, 0x580: 6135371747116f}}
- name: a quotient as a dimension, at 1 to 4
  given: {a1: 9, a4: 6, a6: 18, s0: 12}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a4, a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 2, a5: 6, a7: 4, x3: 6, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 shape=16x8 | 3 3, T#3: U8 | 3*6, T#4: U8 shape=16x8 | 3*4}}
- name: a quotient as a dimension, at 5 to 8
  given: {a1: 15, a6: 18}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a1, a2, ->a3
    div a1, a2, ->a4
    div a6, a2, ->a5
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 5, a4: 5, a5: 6, x3: 4, tiles: {T#1: U8 | 3*5, T#2: U8 | 3*5, T#3: U8 | 3*5, T#4: U8 | 3*6}}
- name: a quotient as a dimension, at 11 to 33
  given: {a1: 18, a4: 12, a6: 6}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a4, a2, ->a3
    (addi x3, 1, ->x3)*15
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*22
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a6, a2, ->a7
    (addi x3, 1, ->x3)*32
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a3: 4, a5: 2, a7: 2, x3: 79, tiles: {T#1: U8 | 3*6, T#2: U8 shape=16x8 | 3*4, T#3: U8 shape=16x8 | 3 3, T#4: U8 shape=16x8 | 3 3}}
- name: a quotient as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xc8dcfec8b910223e, a3: -91, a4: 0xc6bc1b93c2012075, a5: -91, a6: 0xbd611dfa5f8be7ea, a7: -91, s0: 0xca2db6071fe7d760}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a4, a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xed9eff983db00b6a
    a3: 0xece95e8696006027
    a5: 0xe9cb09fe1fd94d4e
    a7: 0xee0f3cad0aa29d20
    x3: 6
    tiles:
      T#1: U32 | 0x3db00b6a | 0x3db00b6a
      T#2: U32 | 0x96006027 | 0x96006027
      T#3: U32 | 0x1fd94d4e | 0x1fd94d4e
      T#4: U32 | 0x0aa29d20 | 0x0aa29d20
- name: a quotient as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xbd3fc194d8151ec5, a3: -91, a4: 0xc866f3c840ebb5d2, a5: -91, a6: 0xbe9e0a29ba7fe38e, a7: -91, s0: 0xc82eefe795e0b11f}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xe9bfeb319d5c5f97
    a3: 0xed77a69815a3e746
    a5: 0xea34ae0de8d54bda
    a7: 0xed64faa2874ae5b5
    x3: 4
    tiles:
      T#1: U32 | 0x9d5c5f97 | 0x9d5c5f97
      T#2: U32 | 0x15a3e746 | 0x15a3e746
      T#3: U32 | 0xe8d54bda | 0xe8d54bda
      T#4: U32 | 0x874ae5b5 | 0x874ae5b5
- name: a quotient as a tile's scalar, at 11 to 33
  given: {a0: -91, a1: 0xcb21248cc2410f8f, a3: -91, a4: 0xc5781a5c4fa95acb, a5: -91, a6: 0xc93b1f1b9f14f2e1, a7: -91, s0: 0xcba25d03d16c260d}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a4, a2, ->a3
    (addi x3, 1, ->x3)*15
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a6, a2, ->a5
    (addi x3, 1, ->x3)*22
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*32
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xee60618440c05a85
    a3: 0xec7d5e1ec5387399
    a5: 0xedbe5fb3dfb1a64b
    a7: 0xee8b74569b240caf
    x3: 79
    tiles:
      T#1: U32 | 0x40c05a85 | 0x40c05a85
      T#2: U32 | 0xc5387399 | 0xc5387399
      T#3: U32 | 0xdfb1a64b | 0xdfb1a64b
      T#4: U32 | 0x9b240caf | 0x9b240caf
- name: a quotient as a tile's stride, at 1 to 4
  given: {a1: 15, a3: 0x400, a5: 21, a6: 0x440, s0: 6, s1: 0x480, s3: 9, s4: 0x4c0, memory: {0x400: 63f597c56fcbf31d, 0x440: 93a1a5eb614141e9, 0x480: 5d313ddfc3ab7d29, 0x4c0: 4913ad791d272181}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a5, a2, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a4: 7, a7: 2, s2: 3, x3: 6, tiles: {T#1: U8 | 99 | 203, T#2: U8 | 147 | 233, T#3: U8 | 93 | 61, T#4: U8 | 73 | 121}}
- name: a quotient as a tile's stride, at 5 to 8
  given: {a1: 12, a4: 18, a6: 9, s0: 6, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, memory: {0x400: 531b7d17ad299b01, 0x440: 4db12ba3d1c98905, 0x480: b733611f5d056d31, 0x4c0: a3f571d183214f41}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    div a4, a2, ->a3
    div a6, a2, ->a5
    div s0, a2, ->a7
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 6, a5: 3, a7: 2, x3: 4, tiles: {T#1: U8 | 83 | 173, T#2: U8 | 77 | 137, T#3: U8 | 183 | 31, T#4: U8 | 163 | 113}}
- name: a quotient as a tile's stride, at 11 to 33
  given: {a1: 9, a3: 0x400, a5: 15, a6: 0x440, s0: 0x480, s2: 12, s3: 0x4c0, memory: {0x400: 9107518901bd0d01, 0x440: 39a5bf1147474fb1, 0x480: c17fa9d1f7274d33, 0x4c0: 217b8b6b27d16359}}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a5, a2, ->a4
    (addi x3, 1, ->x3)*15
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a1, a2, ->a7
    (addi x3, 1, ->x3)*22
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div s2, a2, ->s1
    (addi x3, 1, ->x3)*32
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a4: 5, a7: 3, s1: 4, x3: 79, tiles: {T#1: U8 | 145 | 137, T#2: U8 | 57 | 71, T#3: U8 | 193 | 209, T#4: U8 | 33 | 39}}
- name: a remainder as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xfffd57b821f468a9, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd5af257c52464, s0: -91, s1: 0xfffd568d9b4c9dca, s3: -91, s4: 0xfffd5e748322950f}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    add a0, a3, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    add a5, a3, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    add s0, a3, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffd7b821f468a9, a4: 0xffffd7b821f468ac, a5: 0xffffdaf257c52464, a7: 0xffffdaf257c52467, ra: -5, s0: 0xffffd68d9b4c9dca, s2: 0xffffd68d9b4c9dcd, s3: 0xffffde748322950f, s5: 0xffffde7483229512, x3: 6}
- name: a remainder as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xfffd5efc7611e47a, a2: 0x800000000000, a3: -91, a4: 0xfffd51cdb31e441b, a5: -91, a6: 0xfffd594e1101080e, a7: -91, s0: 0xfffd527e4ed5899a, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    add a0, s1, ->s2
    addi x3, 1, ->x3
    add a3, s1, ->s3
    addi x3, 1, ->x3
    add a5, s1, ->s4
    addi x3, 1, ->x3
    add a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffdefc7611e47a, a3: 0xffffd1cdb31e441b, a5: 0xffffd94e1101080e, a7: 0xffffd27e4ed5899a, ra: -5, s2: 0xffffdefc7611e47d, s3: 0xffffd1cdb31e441e, s4: 0xffffd94e11010811, s5: 0xffffd27e4ed5899d, x3: 4}
- name: a remainder as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xfffd53011b88812a, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd52602a0feca1, s0: -91, s1: 0xfffd5af9e7e9f913, s3: -91, s4: 0xfffd56c97c8160bc}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*10
    add a0, a3, ->a4
    hl.div a6, a2, ->ra, a5
    (addi x3, 1, ->x3)*15
    add a5, a3, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*22
    add s0, a3, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*32
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffd3011b88812a, a4: 0xffffd3011b88812d, a5: 0xffffd2602a0feca1, a7: 0xffffd2602a0feca4, ra: -5, s0: 0xffffdaf9e7e9f913, s2: 0xffffdaf9e7e9f916, s3: 0xffffd6c97c8160bc, s5: 0xffffd6c97c8160bf, x3: 79}
- name: a remainder as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xfffd596c73f21eff, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd564841ee1068, s0: -91, s1: 0xfffd5eb5216da480, s3: -91, s4: 0xfffd52bcf2029bb8}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    sub a3, a0, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    sub a3, a5, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    sub a3, s0, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    sub a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffd96c73f21eff, a4: 0x26938c0de104, a5: 0xffffd64841ee1068, a7: 0x29b7be11ef9b, ra: -5, s0: 0xffffdeb5216da480, s2: 0x214ade925b83, s3: 0xffffd2bcf2029bb8, s5: 0x2d430dfd644b, x3: 6}
- name: a remainder as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xfffd5491babfd0ec, a2: 0x800000000000, a3: -91, a4: 0xfffd558f2eaeb4ee, a5: -91, a6: 0xfffd57007ff5dd6b, a7: -91, s0: 0xfffd5af44e1f8132, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sub s1, a0, ->s2
    addi x3, 1, ->x3
    sub s1, a3, ->s3
    addi x3, 1, ->x3
    sub s1, a5, ->s4
    addi x3, 1, ->x3
    sub s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffd491babfd0ec, a3: 0xffffd58f2eaeb4ee, a5: 0xffffd7007ff5dd6b, a7: 0xffffdaf44e1f8132, ra: -5, s2: 0x2b6e45402f17, s3: 0x2a70d1514b15, s4: 0x28ff800a2298, s5: 0x250bb1e07ed1, x3: 4}
- name: a remainder as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xfffd5f32f7074d6e, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd513c1fd4ff86, s0: -91, s1: 0xfffd54ae299cec23, s3: -91, s4: 0xfffd57b4eca67f83}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    sll a0, a3, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    sll a5, a3, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    sll s0, a3, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    sll s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffdf32f7074d6e, a4: 0xfffef997b83a6b70, a5: 0xffffd13c1fd4ff86, a7: 0xfffe89e0fea7fc30, ra: -5, s0: 0xffffd4ae299cec23, s2: 0xfffea5714ce76118, s3: 0xffffd7b4eca67f83, s5: 0xfffebda76533fc18, x3: 6}
- name: a remainder as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xfffd57b656db0a89, a2: 0x800000000000, a3: -91, a4: 0xfffd54bf77230d82, a5: -91, a6: 0xfffd5468876a4068, a7: -91, s0: 0xfffd58816e25a31c, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sll a0, s1, ->s2
    addi x3, 1, ->x3
    sll a3, s1, ->s3
    addi x3, 1, ->x3
    sll a5, s1, ->s4
    addi x3, 1, ->x3
    sll a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffd7b656db0a89, a3: 0xffffd4bf77230d82, a5: 0xffffd468876a4068, a7: 0xffffd8816e25a31c, ra: -5, s2: 0xfffebdb2b6d85448, s3: 0xfffea5fbb9186c10, s4: 0xfffea3443b520340, s5: 0xfffec40b712d18e0, x3: 4}
- name: a remainder as a shift amount, at 1 to 4
  given: {a1: 0x2800000000003, a2: 0x800000000000, a3: 3, s0: 0x2800000000005, s3: 0x2800000000002}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    sll a3, a0, ->a4
    hl.div a1, a2, ->ra, a5
    addi x3, 1, ->x3
    sll a3, a5, ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    sll a3, a7, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    sll a3, s2, ->s4
    C.BSTOP
  expect: {a0: 3, a4: 24, a5: 3, a6: 24, a7: 5, ra: 5, s1: 96, s2: 2, s4: 12, x3: 6}
- name: a remainder as a shift amount, at 5 to 8
  given: {a1: 0x2800000000004, a2: 0x800000000000, a4: 0x2800000000005, a6: 0x2800000000007, s0: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div a6, a2, ->ra, a7
    addi x3, 1, ->x3
    sll s0, a0, ->s1
    addi x3, 1, ->x3
    sll s0, a3, ->s2
    addi x3, 1, ->x3
    sll s0, a5, ->s3
    addi x3, 1, ->x3
    sll s0, a7, ->s4
    C.BSTOP
  expect: {a0: 4, a3: 5, a5: 7, a7: 7, ra: 5, s1: 48, s2: 96, s3: 0x180, s4: 0x180, x3: 4}
- name: a remainder as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xfffd57c48a13488a, a2: 0x800000000000, a4: -91, a5: 0xfffd582aea83f7e9, a7: -91, s0: 0xfffd531e5a72a076, s2: -91, s3: 0xfffd5642b011a998}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    bxu a0, 0, 63, ->a3
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xffffd7c48a13488a, a3: 0x7fffd7c48a13488a, a4: 0xffffd82aea83f7e9, a6: 0x7fffd82aea83f7e9, a7: 0xffffd31e5a72a076, ra: -5, s1: 0x7fffd31e5a72a076, s2: 0xffffd642b011a998, s4: 0x7fffd642b011a998, x3: 6}
- name: a remainder as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xfffd52fadfbf3b53, a2: 0x800000000000, a3: -91, a4: 0xfffd5775e69713e6, a5: -91, a6: 0xfffd5c840b17d9ef, a7: -91, s0: 0xfffd579a17ef1b7a}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xffffd2fadfbf3b53, a3: 0xffffd775e69713e6, a5: 0xffffdc840b17d9ef, a7: 0xffffd79a17ef1b7a, ra: -5, s1: 0x7fffd2fadfbf3b53, s2: 0x7fffd775e69713e6, s3: 0x7fffdc840b17d9ef, s4: 0x7fffd79a17ef1b7a, x3: 4}
- name: a remainder as a predicate, at 1 to 4
  given: {a1: 0x2800000000002, a2: 0x800000000000, a3: 3, a6: 0x2800000000006, s3: 0x2800000000007}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    csel a0, a3, zero, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    csel a5, a3, zero, ->a7
    hl.div a6, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, zero, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    csel s2, a3, zero, ->s4
    C.BSTOP
  expect: {a0: 2, a4: 3, a5: 6, a7: 3, ra: 5, s0: 6, s1: 3, s2: 7, s4: 3, x3: 6}
- name: a remainder as a predicate, at 5 to 8
  given: {a1: 0x2800000000002, a2: 0x800000000000, a4: 0x2800000000007, a7: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a4, a2, ->ra, a5
    hl.div a1, a2, ->ra, a6
    addi x3, 1, ->x3
    csel a0, a7, zero, ->s0
    addi x3, 1, ->x3
    csel a3, a7, zero, ->s1
    addi x3, 1, ->x3
    csel a5, a7, zero, ->s2
    addi x3, 1, ->x3
    csel a6, a7, zero, ->s3
    C.BSTOP
  expect: {a0: 2, a3: 7, a5: 7, a6: 2, ra: 5, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
- name: a remainder as a false predicate, at 1 to 4
  given: {a0: 5, a1: 0x2800000000000, a2: 0x800000000000, a3: 0xfff1, a4: 3, a6: 5, s0: 5, s2: 5}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    csel a0, a3, a4, ->a5
    hl.div a1, a2, ->ra, a6
    addi x3, 1, ->x3
    csel a6, a3, a4, ->a7
    hl.div a1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, a4, ->s1
    hl.div a1, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    csel s2, a3, a4, ->s3
    C.BSTOP
  expect: {a0: 0, a5: 3, a6: 0, a7: 3, ra: 5, s0: 0, s1: 3, s2: 0, s3: 3, x3: 6}
- name: a remainder as a false predicate, at 5 to 8
  given: {a0: 5, a1: 0x2800000000000, a2: 0x800000000000, a3: 5, a4: 5, a5: 5, a6: 0xfff1, a7: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a1, a2, ->ra, a3
    hl.div a1, a2, ->ra, a4
    hl.div a1, a2, ->ra, a5
    addi x3, 1, ->x3
    csel a0, a6, a7, ->s0
    addi x3, 1, ->x3
    csel a3, a6, a7, ->s1
    addi x3, 1, ->x3
    csel a4, a6, a7, ->s2
    addi x3, 1, ->x3
    csel a5, a6, a7, ->s3
    C.BSTOP
  expect: {a0: 0, a3: 0, a4: 0, a5: 0, ra: 5, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
- name: a remainder as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xfffd59c2c879bf7b, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd586274f68d5e, s0: -91, s1: 0xfffd53f25a91ec69, s3: -91, s4: 0xfffd53cd11525a8c}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    csel a3, a0, zero, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    csel a3, a5, zero, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    csel a3, s0, zero, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    csel a3, s3, zero, ->s5
    C.BSTOP
  expect: {a0: 0xffffd9c2c879bf7b, a4: 0xffffd9c2c879bf7b, a5: 0xffffd86274f68d5e, a7: 0xffffd86274f68d5e, ra: -5, s0: 0xffffd3f25a91ec69, s2: 0xffffd3f25a91ec69, s3: 0xffffd3cd11525a8c, s5: 0xffffd3cd11525a8c, x3: 6}
- name: a remainder as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xfffd57a1d965344c, a2: 0x800000000000, a3: -91, a4: 0xfffd5a4392fd9d06, a5: -91, a6: 0xfffd517e4ad07ce8, a7: -91, s0: 0xfffd5c23943944c6, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    csel s1, a0, zero, ->s2
    addi x3, 1, ->x3
    csel s1, a3, zero, ->s3
    addi x3, 1, ->x3
    csel s1, a5, zero, ->s4
    addi x3, 1, ->x3
    csel s1, a7, zero, ->s5
    C.BSTOP
  expect: {a0: 0xffffd7a1d965344c, a3: 0xffffda4392fd9d06, a5: 0xffffd17e4ad07ce8, a7: 0xffffdc23943944c6, ra: -5, s2: 0xffffd7a1d965344c, s3: 0xffffda4392fd9d06, s4: 0xffffd17e4ad07ce8, s5: 0xffffdc23943944c6, x3: 4}
- name: a remainder as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xfffd5610986e7b1f, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd55e179061a00, s0: -91, s1: 0xfffd5e1ac22a98b7, s3: -91, s4: 0xfffd513f1d40d41a}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    csel zero, a3, a0, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    csel zero, a3, a5, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    csel zero, a3, s0, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    csel zero, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffd610986e7b1f, a4: 0xffffd610986e7b1f, a5: 0xffffd5e179061a00, a7: 0xffffd5e179061a00, ra: -5, s0: 0xffffde1ac22a98b7, s2: 0xffffde1ac22a98b7, s3: 0xffffd13f1d40d41a, s5: 0xffffd13f1d40d41a, x3: 6}
- name: a remainder as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xfffd54f593ecf48a, a2: 0x800000000000, a3: -91, a4: 0xfffd55e936d348df, a5: -91, a6: 0xfffd5b97e4b3669a, a7: -91, s0: 0xfffd59ca49eaf420, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    csel zero, s1, a0, ->s2
    addi x3, 1, ->x3
    csel zero, s1, a3, ->s3
    addi x3, 1, ->x3
    csel zero, s1, a5, ->s4
    addi x3, 1, ->x3
    csel zero, s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffd4f593ecf48a, a3: 0xffffd5e936d348df, a5: 0xffffdb97e4b3669a, a7: 0xffffd9ca49eaf420, ra: -5, s2: 0xffffd4f593ecf48a, s3: 0xffffd5e936d348df, s4: 0xffffdb97e4b3669a, s5: 0xffffd9ca49eaf420, x3: 4}
- name: a remainder as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xfffd58f6ed240012, a2: 0x800000000000, a3: 0xffffd8f6ed240012, a5: -91, a6: 0xfffd5e1c75eca205, a7: 0xffffde1c75eca205, s1: -91, s2: 0xfffd530d006ede05, s3: 0xffffd30d006ede05, s5: -91, s6: 0xfffd53360195f339, s7: 0xffffd3360195f339}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    cmp.eq a0, a3, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    cmp.eq a5, a7, ->s0
    hl.div s2, a2, ->ra, s1
    (addi x3, 1, ->x3)*2
    cmp.eq s1, s3, ->s4
    hl.div s6, a2, ->ra, s5
    (addi x3, 1, ->x3)*3
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xffffd8f6ed240012, a4: 1, a5: 0xffffde1c75eca205, ra: -5, s0: 1, s1: 0xffffd30d006ede05, s4: 1, s5: 0xffffd3360195f339, s8: 1, x3: 6}
- name: a remainder as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xfffd5ea51254f91c, a2: 0x800000000000, a3: -91, a4: 0xfffd54d3fccb4980, a5: -91, a6: 0xfffd5a9d614ded83, a7: -91, s0: 0xfffd504ece9f299b, s1: 0xffffdea51254f91c, s3: 0xffffd4d3fccb4980, s5: 0xffffda9d614ded83, s7: 0xffffd04ece9f299b}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    cmp.eq a0, s1, ->s2
    addi x3, 1, ->x3
    cmp.eq a3, s3, ->s4
    addi x3, 1, ->x3
    cmp.eq a5, s5, ->s6
    addi x3, 1, ->x3
    cmp.eq a7, s7, ->s8
    C.BSTOP
  expect: {a0: 0xffffdea51254f91c, a3: 0xffffd4d3fccb4980, a5: 0xffffda9d614ded83, a7: 0xffffd04ece9f299b, ra: -5, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a remainder as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xfffd524391df7d66, a2: 0x800000000000, a3: 0xffffd24391df7d66, a5: -91, a6: 0xfffd586976f30870, a7: 0xffffd86976f30870, s1: -91, s2: 0xfffd52f6fad9870d, s3: 0xffffd2f6fad9870d, s5: -91, s6: 0xfffd5c2d03ce51ff, s7: 0xffffdc2d03ce51ff}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    cmp.eq a3, a0, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    cmp.eq a7, a5, ->s0
    hl.div s2, a2, ->ra, s1
    (addi x3, 1, ->x3)*2
    cmp.eq s3, s1, ->s4
    hl.div s6, a2, ->ra, s5
    (addi x3, 1, ->x3)*3
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xffffd24391df7d66, a4: 1, a5: 0xffffd86976f30870, ra: -5, s0: 1, s1: 0xffffd2f6fad9870d, s4: 1, s5: 0xffffdc2d03ce51ff, s8: 1, x3: 6}
- name: a remainder as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xfffd5ec5272cce7f, a2: 0x800000000000, a3: -91, a4: 0xfffd55501c888451, a5: -91, a6: 0xfffd5115db757c03, a7: -91, s0: 0xfffd50d079a1e8a2, s1: 0xffffdec5272cce7f, s3: 0xffffd5501c888451, s5: 0xffffd115db757c03, s7: 0xffffd0d079a1e8a2}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    cmp.eq s1, a0, ->s2
    addi x3, 1, ->x3
    cmp.eq s3, a3, ->s4
    addi x3, 1, ->x3
    cmp.eq s5, a5, ->s6
    addi x3, 1, ->x3
    cmp.eq s7, a7, ->s8
    C.BSTOP
  expect: {a0: 0xffffdec5272cce7f, a3: 0xffffd5501c888451, a5: 0xffffd115db757c03, a7: 0xffffd0d079a1e8a2, ra: -5, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a remainder as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xfffd5952a9af6fe0, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd566fb589f2df, s0: -91, s1: 0xfffd55b94adb1468, s3: -91, s4: 0xfffd541c3ca1e627}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    mul a0, a3, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    mul a5, a3, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    mul s0, a3, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    mul s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffd952a9af6fe0, a4: 0xffff8bf7fd0e4fa0, a5: 0xffffd66fb589f2df, a7: 0xffff834f209dd89d, ra: -5, s0: 0xffffd5b94adb1468, s2: 0xffff812be0913d38, s3: 0xffffd41c3ca1e627, s5: 0xffff7c54b5e5b275, x3: 6}
- name: a remainder as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xfffd5561395bd4a0, a2: 0x800000000000, a3: -91, a4: 0xfffd517460e285db, a5: -91, a6: 0xfffd59159ec90ae0, a7: -91, s0: 0xfffd55791572cbe7, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    mul a0, s1, ->s2
    addi x3, 1, ->x3
    mul a3, s1, ->s3
    addi x3, 1, ->x3
    mul a5, s1, ->s4
    addi x3, 1, ->x3
    mul a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffd561395bd4a0, a3: 0xffffd17460e285db, a5: 0xffffd9159ec90ae0, a7: 0xffffd5791572cbe7, ra: -5, s2: 0xffff8023ac137de0, s3: 0xffff745d22a79191, s4: 0xffff8b40dc5b20a0, s5: 0xffff806b405863b5, x3: 4}
- name: a remainder as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xfffd5be5d1bc747f, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd58019e145fe5, s0: -91, s1: 0xfffd513d623322e4, s3: -91, s4: 0xfffd5ea59dfe68a3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    mul a3, a0, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    mul a3, a5, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    mul a3, s0, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    mul a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffdbe5d1bc747f, a4: 0xffff93b175355d7d, a5: 0xffffd8019e145fe5, a7: 0xffff8804da3d1faf, ra: -5, s0: 0xffffd13d623322e4, s2: 0xffff73b8269968ac, s3: 0xffffdea59dfe68a3, s5: 0xffff9bf0d9fb39e9, x3: 6}
- name: a remainder as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xfffd5de4cb48cb8a, a2: 0x800000000000, a3: -91, a4: 0xfffd58d5a65acc11, a5: -91, a6: 0xfffd5049bac26120, a7: -91, s0: 0xfffd551598bd1aae, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    mul s1, a0, ->s2
    addi x3, 1, ->x3
    mul s1, a3, ->s3
    addi x3, 1, ->x3
    mul s1, a5, ->s4
    addi x3, 1, ->x3
    mul s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffdde4cb48cb8a, a3: 0xffffd8d5a65acc11, a5: 0xffffd049bac26120, a7: 0xffffd51598bd1aae, ra: -5, s2: 0xffff99ae61da629e, s3: 0xffff8a80f3106433, s4: 0xffff70dd30472360, s5: 0xffff7f40ca37500a, x3: 4}
- name: a remainder as an addend, at 1 to 4
  given: {a0: -91, a1: 0xfffd551845ba8315, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xfffd58d4730f7705, s0: -91, s1: 0xfffd5317b7ec291c, s3: -91, s4: 0xfffd578f04413012}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    madd a3, a3, a0, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    madd a3, a3, a5, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    madd a3, a3, s0, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    madd a3, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffd51845ba8315, a4: 0xffffd51845ba831e, a5: 0xffffd8d4730f7705, a7: 0xffffd8d4730f770e, ra: -5, s0: 0xffffd317b7ec291c, s2: 0xffffd317b7ec2925, s3: 0xffffd78f04413012, s5: 0xffffd78f0441301b, x3: 6}
- name: a remainder as an addend, at 5 to 8
  given: {a0: -91, a1: 0xfffd51d781b4cfe1, a2: 0x800000000000, a3: -91, a4: 0xfffd5079a6c96c17, a5: -91, a6: 0xfffd5b2e7657ffb5, a7: -91, s0: 0xfffd5eae3bdd3294, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    madd s1, s1, a0, ->s2
    addi x3, 1, ->x3
    madd s1, s1, a3, ->s3
    addi x3, 1, ->x3
    madd s1, s1, a5, ->s4
    addi x3, 1, ->x3
    madd s1, s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffd1d781b4cfe1, a3: 0xffffd079a6c96c17, a5: 0xffffdb2e7657ffb5, a7: 0xffffdeae3bdd3294, ra: -5, s2: 0xffffd1d781b4cfea, s3: 0xffffd079a6c96c20, s4: 0xffffdb2e7657ffbe, s5: 0xffffdeae3bdd329d, x3: 4}
- name: a remainder as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xfffd5a6fd493af1b, a2: 0x800000000000, a3: 0xfff1, a5: -91, a6: 0xfffd5c99d46fd67c, s0: -91, s1: 0xfffd522c61227956, s3: -91, s4: 0xfffd5c5ed84a9962}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    rem a0, a3, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xffffda6fd493af1b, a4: 0xffffffffffff1e2a, a5: 0xffffdc99d46fd67c, a7: 0xffffffffffff2a77, ra: -5, s0: 0xffffd22c61227956, s2: 0xffffffffffffe102, s3: 0xffffdc5ed84a9962, s5: 0xfffffffffffff348, x3: 6}
- name: a remainder as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xfffd589158784c9e, a2: 0x800000000000, a3: -91, a4: 0xfffd58da94a37ab7, a5: -91, a6: 0xfffd5f7a4e0d430a, a7: -91, s0: 0xfffd598edf5cbf82, s1: 0xfff1}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    rem a0, s1, ->s2
    addi x3, 1, ->x3
    rem a3, s1, ->s3
    addi x3, 1, ->x3
    rem a5, s1, ->s4
    addi x3, 1, ->x3
    rem a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xffffd89158784c9e, a3: 0xffffd8da94a37ab7, a5: 0xffffdf7a4e0d430a, a7: 0xffffd98edf5cbf82, ra: -5, s2: 0xffffffffffffd164, s3: 0xffffffffffffc667, s4: 0xffffffffffff3eae, s5: 0xffffffffffff0a97, x3: 4}
- name: a remainder as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xfffd5619c5280616, a2: 0x800000000000, a3: 0x800000000000004d, a5: -91, a6: 0xfffd582a1913798c, s0: -91, s1: 0xfffd5a05ba311226, s3: -91, s4: 0xfffd579acd9027f1}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    div a3, a0, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xffffd619c5280616, a4: 0x30e10, a5: 0xffffd82a1913798c, a7: 0x33694, ra: -5, s0: 0xffffda05ba311226, s2: 0x35ed2, s3: 0xffffd79acd9027f1, s5: 0x32b2e, x3: 6}
- name: a remainder as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xfffd5c125e620894, a2: 0x800000000000, a3: -91, a4: 0xfffd595303e82e28, a5: -91, a6: 0xfffd5700bfc408d4, a7: -91, s0: 0xfffd586c12734986, s1: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    div s1, a0, ->s2
    addi x3, 1, ->x3
    div s1, a3, ->s3
    addi x3, 1, ->x3
    div s1, a5, ->s4
    addi x3, 1, ->x3
    div s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xffffdc125e620894, a3: 0xffffd95303e82e28, a5: 0xffffd700bfc408d4, a7: 0xffffd86c12734986, ra: -5, s2: 0x3900a, s3: 0x34f3f, s4: 0x31f46, s5: 0x33bf0, x3: 4}
- name: a remainder as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a4: 0xb08, a5: 0x2800000000440, a7: 0xb08, s0: 0x2800000000480, s2: 0xb08, s3: 0x28000000004c0, memory: {0x400: 632a, 0x440: 1b7e, 0x480: dfe2, 0x4c0: af2a}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    ldi [a0, 0], ->a3
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x2a63, a4: 0x440, a6: 0x7e1b, a7: 0x480, ra: 5, s1: 0xe2df, s2: 0x4c0, s4: 0x2aaf, x3: 6}
- name: a remainder as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, memory: {0x400: f512, 0x440: 3d03, 0x480: 85c8, 0x4c0: 1bb9}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    ldi [a0, 0], ->s1
    addi x3, 1, ->x3
    ldi [a3, 0], ->s2
    addi x3, 1, ->x3
    ldi [a5, 0], ->s3
    addi x3, 1, ->x3
    ldi [a7, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, s1: 0x12f5, s2: 0x33d, s3: 0xc885, s4: 0xb91b, x3: 4}
- name: a remainder as a load's index, at 1 to 4
  given: {a1: 0x2800000000007, a2: 0x800000000000, a3: 0x400, a6: 0x2800000000002, a7: 0x440, s2: 0x2800000000004, s3: 0x480, s6: 0x2800000000006, s7: 0x4c0, memory: {0x400: d9ada357558399a1, 0x440: 93c53927a1c12f09, 0x480: 3d7b6f739d3f3365, 0x4c0: 3d5d71959d2bb90d}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    lbu [a3, a0], ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    hl.div s2, a2, ->ra, s1
    (addi x3, 1, ->x3)*2
    lbu [s3, s1], ->s4
    hl.div s6, a2, ->ra, s5
    (addi x3, 1, ->x3)*3
    lbu [s7, s5], ->s8
    C.BSTOP
  expect: {a0: 7, a4: 0xa1, a5: 2, ra: 5, s0: 57, s1: 4, s4: 0x9d, s5: 6, s8: 0xb9, x3: 6}
- name: a remainder as a load's index, at 5 to 8
  given: {a1: 0x2800000000002, a2: 0x800000000000, a5: 0x2800000000006, a7: 0x2800000000004, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 6d7593f1df977757, 0x440: a58fcfb5ef63259d, 0x480: 13d943598b378f2d, 0x4c0: 2b21bd9fc5f9d935}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a1, a2, ->ra, a3
    hl.div a5, a2, ->ra, a4
    hl.div a7, a2, ->ra, a6
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a4], ->s5
    addi x3, 1, ->x3
    lbu [s6, a6], ->s7
    C.BSTOP
  expect: {a0: 2, a3: 2, a4: 6, a6: 4, ra: 5, s1: 0x93, s3: 0xcf, s5: 0x8f, s7: 0xc5, x3: 4}
- name: a remainder as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xfffd568896c69c23, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0xfffd52c1a3e57abe, a6: 0x440, a7: -91, s0: 0xfffd51b9a0db678f, s1: 0x480, s2: -91, s3: 0xfffd59b36d7221f0, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    sdi a0, [a3, 0]
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffd68896c69c23, a4: 0xffffd2c1a3e57abe, a7: 0xffffd1b9a0db678f, ra: -5, s2: 0xffffd9b36d7221f0, x3: 6, memory: {0x400: 239cc69688d6ffff, 0x440: be7ae5a3c1d2ffff, 0x480: 8f67dba0b9d1ffff, 0x4c0: f021726db3d9ffff}}
- name: a remainder as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xfffd5d7ec339810a, a2: 0x800000000000, a3: -91, a4: 0xfffd5bd61ab236a0, a5: -91, a6: 0xfffd56ad86fe410a, a7: -91, s0: 0xfffd59188f19a29c, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sdi a0, [s1, 0]
    addi x3, 1, ->x3
    sdi a3, [s2, 0]
    addi x3, 1, ->x3
    sdi a5, [s3, 0]
    addi x3, 1, ->x3
    sdi a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffdd7ec339810a, a3: 0xffffdbd61ab236a0, a5: 0xffffd6ad86fe410a, a7: 0xffffd9188f19a29c, ra: -5, x3: 4, memory: {0x400: 0a8139c37eddffff, 0x440: a036b21ad6dbffff, 0x480: 0a41fe86add6ffff, 0x4c0: 9ca2198f18d9ffff}}
- name: a remainder as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xfffd585cb067bfc4, a2: 0x800000000000, a3: 3, a4: 0x400, a5: -91, a6: 0xfffd5bdee7828f48, a7: 0x440, s0: -91, s1: 0xfffd56e946164363, s2: 0x480, s3: -91, s4: 0xfffd53e434867dfe, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.sdip a3, a0, [a4, 0]
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    hl.sdip a3, a5, [a7, 0]
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    hl.sdip a3, s0, [s2, 0]
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    hl.sdip a3, s3, [s5, 0]
    C.BSTOP
  expect: {a0: 0xffffd85cb067bfc4, a5: 0xffffdbdee7828f48, ra: -5, s0: 0xffffd6e946164363, s3: 0xffffd3e434867dfe, x3: 6, memory: {0x400: 0300000000000000 c4bf67b05cd8ffff, 0x440: 0300000000000000 488f82e7dedbffff, 0x480: 0300000000000000 63431646e9d6ffff, 0x4c0: 0300000000000000 fe7d8634e4d3ffff}}
- name: a remainder as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xfffd5d88efe8e83a, a2: 0x800000000000, a3: -91, a4: 0xfffd5500b6ee6fe7, a5: -91, a6: 0xfffd549fda58c8b0, a7: -91, s0: 0xfffd574ebaf90ed1, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    hl.sdip s1, a0, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a3, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a5, [s4, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a7, [s5, 0]
    C.BSTOP
  expect: {a0: 0xffffdd88efe8e83a, a3: 0xffffd500b6ee6fe7, a5: 0xffffd49fda58c8b0, a7: 0xffffd74ebaf90ed1, ra: -5, x3: 4, memory: {0x400: 0300000000000000 3ae8e8ef88ddffff, 0x440: 0300000000000000 e76feeb600d5ffff, 0x480: 0300000000000000 b0c858da9fd4ffff, 0x4c0: 0300000000000000 d10ef9ba4ed7ffff}}
- name: a remainder as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 3, a4: 0xb08, a5: 0x2800000000440, a6: 0xb08, a7: 0x2800000000480, s0: 0xb08, s1: 0x28000000004c0, memory: {0x400: 4daf, 0x440: 978b, 0x480: 09fb, 0x4c0: 95f9}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    sdi a3, [a0, 1]
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    sdi a3, [a4, 1]
    hl.div a7, a2, ->ra, a6
    (addi x3, 1, ->x3)*2
    sdi a3, [a6, 1]
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*3
    sdi a3, [s0, 1]
    C.BSTOP
  expect: {a0: 0x400, a4: 0x440, a6: 0x480, ra: 5, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a remainder as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, s1: 3, memory: {0x400: e19d, 0x440: bd7b, 0x480: df39, 0x4c0: 775a}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sdi s1, [a0, 1]
    addi x3, 1, ->x3
    sdi s1, [a3, 1]
    addi x3, 1, ->x3
    sdi s1, [a5, 1]
    addi x3, 1, ->x3
    sdi s1, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a remainder as a store's index, at 1 to 4
  given: {a1: 0x2800000000007, a2: 0x800000000000, a3: 3, a4: 0x400, a6: 0x2800000000003, a7: 0x440, s1: 0x2800000000005, s2: 0x480, s4: 0x2800000000006, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    sb a3, [a4, a0]
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    sb a3, [a7, a5]
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    sb a3, [s2, s0]
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    sb a3, [s5, s3]
    C.BSTOP
  expect: {a0: 7, a5: 3, ra: 5, s0: 5, s3: 6, x3: 6, memory: {0x407: 03, 0x443: 03, 0x485: 03, 0x4c6: 03}}
- name: a remainder as a store's index, at 5 to 8
  given: {a1: 0x2800000000006, a2: 0x800000000000, a4: 0x2800000000005, a7: 0x2800000000004, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a4, a2, ->ra, a5
    hl.div a7, a2, ->ra, a6
    addi x3, 1, ->x3
    sb s0, [s1, a0]
    addi x3, 1, ->x3
    sb s0, [s2, a3]
    addi x3, 1, ->x3
    sb s0, [s3, a5]
    addi x3, 1, ->x3
    sb s0, [s4, a6]
    C.BSTOP
  expect: {a0: 6, a3: 5, a5: 5, a6: 4, ra: 5, x3: 4, memory: {0x406: 03, 0x445: 03, 0x485: 03, 0x4c4: 03}}
- name: a remainder as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 3, a5: 0xb08, a6: 0x2800000000440, s0: 0xb08, s1: 0x2800000000480, s3: 0xb08, s4: 0x28000000004c0, memory: {0x400: a9ff, 0x440: 3d34, 0x480: a714, 0x4c0: d34c}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    ld.add [a0], a3, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    ld.add [a5], a3, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    ld.add [s0], a3, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    ld.add [s3], a3, ->s5
    C.BSTOP
  expect: {a0: 0x400, a4: 0xffa9, a5: 0x440, a7: 0x343d, ra: 5, s0: 0x480, s2: 0x14a7, s3: 0x4c0, s5: 0x4cd3, x3: 6, memory: {0x400: ac, 0x440: 40, 0x480: aa, 0x4c0: d6}}
- name: a remainder as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, s1: 3, memory: {0x400: 41ee, 0x440: b17e, 0x480: 13f8, 0x4c0: 65d4}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    ld.add [a0], s1, ->s2
    addi x3, 1, ->x3
    ld.add [a3], s1, ->s3
    addi x3, 1, ->x3
    ld.add [a5], s1, ->s4
    addi x3, 1, ->x3
    ld.add [a7], s1, ->s5
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, s2: 0xee41, s3: 0x7eb1, s4: 0xf813, s5: 0xd465, x3: 4, memory: {0x400: 44, 0x440: b4, 0x480: 16, 0x4c0: 68}}
- name: a remainder as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xfffd56419cb3f80d, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0xfffd5be9ac27ea94, a6: 0x440, a7: -91, s0: 0xfffd594c3e9cd331, s1: 0x480, s2: -91, s3: 0xfffd59c25d4e62c7, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    sd.add [a3], a0
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xffffd6419cb3f80d, a4: 0xffffdbe9ac27ea94, a7: 0xffffd94c3e9cd331, ra: -5, s2: 0xffffd9c25d4e62c7, x3: 6, memory: {0x400: 0df8b39c41d6ffff, 0x440: 94ea27ace9dbffff, 0x480: 31d39c3e4cd9ffff, 0x4c0: c7624e5dc2d9ffff}}
- name: a remainder as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xfffd5b76acb4a8c3, a2: 0x800000000000, a3: -91, a4: 0xfffd50a0b18d9bd4, a5: -91, a6: 0xfffd5072b9cfbd0f, a7: -91, s0: 0xfffd5d2445d23cf3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    sd.add [s1], a0
    addi x3, 1, ->x3
    sd.add [s2], a3
    addi x3, 1, ->x3
    sd.add [s3], a5
    addi x3, 1, ->x3
    sd.add [s4], a7
    C.BSTOP
  expect: {a0: 0xffffdb76acb4a8c3, a3: 0xffffd0a0b18d9bd4, a5: 0xffffd072b9cfbd0f, a7: 0xffffdd2445d23cf3, ra: -5, x3: 4, memory: {0x400: c3a8b4ac76dbffff, 0x440: d49b8db1a0d0ffff, 0x480: 0fbdcfb972d0ffff, 0x4c0: f33cd24524ddffff}}
- name: a remainder as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xfffd5f51ee4b0886, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0xfffd518899bd83ac, a6: 0x440, a7: -91, s0: 0xfffd56b56fe36d0f, s1: 0x480, s2: -91, s3: 0xfffd53670d449512, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    casd [a3], zero, a0, ->zero
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xffffdf51ee4b0886, a4: 0xffffd18899bd83ac, a7: 0xffffd6b56fe36d0f, ra: -5, s2: 0xffffd3670d449512, x3: 6, memory: {0x400: 86084bee51dfffff, 0x440: ac83bd9988d1ffff, 0x480: 0f6de36fb5d6ffff, 0x4c0: 1295440d67d3ffff}}
- name: a remainder as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xfffd57b7a7742a0c, a2: 0x800000000000, a3: -91, a4: 0xfffd5790071415c0, a5: -91, a6: 0xfffd593d5a31249e, a7: -91, s0: 0xfffd5e24ec59701a, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    casd [s1], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a3, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a5, ->zero
    addi x3, 1, ->x3
    casd [s4], zero, a7, ->zero
    C.BSTOP
  expect: {a0: 0xffffd7b7a7742a0c, a3: 0xffffd790071415c0, a5: 0xffffd93d5a31249e, a7: 0xffffde24ec59701a, ra: -5, x3: 4, memory: {0x400: 0c2a74a7b7d7ffff, 0x440: c015140790d7ffff, 0x480: 9e24315a3dd9ffff, 0x4c0: 1a7059ec24deffff}}
- name: a remainder as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2800ba3c3d526, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x280012a26fcc7, s0: -91, s1: 0x280051d3649f3, s3: -91, s4: 0x2800ab2588970}
  run: |
    C.BSTART.FP FALL
    hl.div a1, a2, ->ra, a0
    fadd.fd a0, a3, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    fadd.fd a5, a3, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    fadd.fd s0, a3, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    fadd.fd s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xba3c3d526, a4: 0xba3c3d529, a5: 0x12a26fcc7, a7: 0x12a26fcca, ra: 5, s0: 0x51d3649f3, s2: 0x51d3649f6, s3: 0xab2588970, s5: 0xab2588973, x3: 6}
- name: a remainder as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x280070da33209, a2: 0x800000000000, a3: -91, a4: 0x2800dcddaa65b, a5: -91, a6: 0x2800fd48069dc, a7: -91, s0: 0x2800f2cc82058, s1: 3}
  run: |
    C.BSTART.FP FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    fadd.fd a0, s1, ->s2
    addi x3, 1, ->x3
    fadd.fd a3, s1, ->s3
    addi x3, 1, ->x3
    fadd.fd a5, s1, ->s4
    addi x3, 1, ->x3
    fadd.fd a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0x70da33209, a3: 0xdcddaa65b, a5: 0xfd48069dc, a7: 0xf2cc82058, ra: 5, s2: 0x70da3320c, s3: 0xdcddaa65e, s4: 0xfd48069df, s5: 0xf2cc8205b, x3: 4}
- name: a remainder as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2800ab23d8e77, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x28005d2cc6a22, s0: -91, s1: 0x2800aab5c40ba, s3: -91, s4: 0x2800be49dba99}
  run: |
    C.BSTART.FP FALL
    hl.div a1, a2, ->ra, a0
    fsub.fd a3, a0, ->a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    fsub.fd a3, a5, ->a7
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    fsub.fd a3, s0, ->s2
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    fsub.fd a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xab23d8e77, a4: 0x8000000ab23d8e74, a5: 0x5d2cc6a22, a7: 0x80000005d2cc6a1f, ra: 5, s0: 0xaab5c40ba, s2: 0x8000000aab5c40b7, s3: 0xbe49dba99, s5: 0x8000000be49dba96, x3: 6}
- name: a remainder as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x280027e87da60, a2: 0x800000000000, a3: -91, a4: 0x28002e93dc107, a5: -91, a6: 0x2800d27003ee3, a7: -91, s0: 0x2800bbc9a14f4, s1: 3}
  run: |
    C.BSTART.FP FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    fsub.fd s1, a0, ->s2
    addi x3, 1, ->x3
    fsub.fd s1, a3, ->s3
    addi x3, 1, ->x3
    fsub.fd s1, a5, ->s4
    addi x3, 1, ->x3
    fsub.fd s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0x27e87da60, a3: 0x2e93dc107, a5: 0xd27003ee3, a7: 0xbbc9a14f4, ra: 5, s2: 0x800000027e87da5d, s3: 0x80000002e93dc104, s4: 0x8000000d27003ee0, s5: 0x8000000bbc9a14f1, x3: 4}
- name: a remainder as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2800fc89b9eff, a2: 0x800000000000, a4: -91, a5: 0x2800fadda4b4a, a7: -91, s0: 0x2800e64a6887e, s2: -91, s3: 0x280087d9a7fac}
  run: |
    C.BSTART.FP FALL
    hl.div a1, a2, ->ra, a0
    fmadd.fd zero, zero, a0, ->a3
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xfc89b9eff, a3: 0xfc89b9eff, a4: 0xfadda4b4a, a6: 0xfadda4b4a, a7: 0xe64a6887e, ra: 5, s1: 0xe64a6887e, s2: 0x87d9a7fac, s4: 0x87d9a7fac, x3: 6}
- name: a remainder as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2800abe070dcb, a2: 0x800000000000, a3: -91, a4: 0x2800299f1eb27, a5: -91, a6: 0x2800e1eb89d59, a7: -91, s0: 0x2800aa4876a0a}
  run: |
    C.BSTART.FP FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a5, ->s3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a7, ->s4
    C.BSTOP
  expect: {a0: 0xabe070dcb, a3: 0x299f1eb27, a5: 0xe1eb89d59, a7: 0xaa4876a0a, ra: 5, s1: 0xabe070dcb, s2: 0x299f1eb27, s3: 0xe1eb89d59, s4: 0xaa4876a0a, x3: 4}
- name: a remainder as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xfffd5237d7a52635, a2: 0x800000000000, a3: 0xffffd237d7a52635, a4: -91, a5: 0xfffd51b9f6c13341, a6: 0xffffd1b9f6c13341, a7: -91, s0: 0xfffd57371ddee878, s1: 0xffffd7371ddee878, s2: -91, s3: 0xfffd5acf40bcd094, s4: 0xffffdacf40bcd094}
  run: |
    C.BSTART COND, 128
    hl.div a1, a2, ->ra, a0
    setc.ne a0, a3
    C.BSTOP
    C.BSTART COND, 128
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    setc.eq a4, a6
    C.BSTOP
    C.BSTART COND, 128
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    setc.eq a7, s1
    C.BSTOP
    C.BSTART COND, 128
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    setc.eq s2, s4
    C.BSTOP
  expect: {tpc: 0x40e, a0: 0xffffd237d7a52635, a4: 0xffffd1b9f6c13341, a7: 0xffffd7371ddee878, ra: -5, s2: 0xffffdacf40bcd094, x3: 6}
- name: a remainder as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xfffd548df391eee8, a2: 0x800000000000, a3: -91, a4: 0xfffd596121b784ad, a5: -91, a6: 0xfffd52d49c6cbb96, a7: -91, s0: 0xfffd5b6e8fb59994, s1: 0xffffd48df391eee8, s2: 0xffffd96121b784ad, s3: 0xffffd2d49c6cbb96, s4: 0xffffdb6e8fb59994}
  run: |
    C.BSTART COND, 128
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    setc.eq a0, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a5, s3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a7, s4
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xffffd48df391eee8, a3: 0xffffd96121b784ad, a5: 0xffffd2d49c6cbb96, a7: 0xffffdb6e8fb59994, ra: -5, x3: 4}
- name: a remainder as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xfffd5b9ca60212f5, a2: 0x800000000000, a3: 0xffffdb9ca60212f5, a4: -91, a5: 0xfffd5f708df84ea8, a6: 0xffffdf708df84ea8, a7: -91, s0: 0xfffd50fa1fec354e, s1: 0xffffd0fa1fec354e, s2: -91, s3: 0xfffd53ff8c95a2ad, s4: 0xffffd3ff8c95a2ad}
  run: |
    C.BSTART COND, 128
    hl.div a1, a2, ->ra, a0
    setc.ne a3, a0
    C.BSTOP
    C.BSTART COND, 128
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    setc.ne a6, a4
    C.BSTOP
    C.BSTART COND, 128
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    setc.ne s1, a7
    C.BSTOP
    C.BSTART COND, 128
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    setc.eq s4, s2
    C.BSTOP
  expect: {tpc: 0x236, a0: 0xffffdb9ca60212f5, a4: 0xffffdf708df84ea8, a7: 0xffffd0fa1fec354e, ra: -5, s2: 0xffffd3ff8c95a2ad, x3: 6}
- name: a remainder as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xfffd5ef3f7aca74d, a2: 0x800000000000, a3: -91, a4: 0xfffd5e88c9fc63e5, a5: -91, a6: 0xfffd5d3515e5aec3, a7: -91, s0: 0xfffd50a65a546800, s1: 0xffffdef3f7aca74d, s2: 0xffffde88c9fc63e5, s3: 0xffffdd3515e5aec3, s4: 0xffffd0a65a546800}
  run: |
    C.BSTART COND, 128
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    setc.eq s1, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s2, a3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s3, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s4, a7
    C.BSTOP
  expect: {tpc: 0x322, a0: 0xffffdef3f7aca74d, a3: 0xffffde88c9fc63e5, a5: 0xffffdd3515e5aec3, a7: 0xffffd0a65a546800, ra: -5, x3: 4}
- name: a remainder as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x2800000000208, a2: 0x800000000000, a4: 0x410, a5: 0x280000000031a, a7: 0x522, s0: 0x2800000000428, s2: 0x630, s3: 0x280000000053e}
  run: |
    C.BSTART DIRECT, 128
    hl.div a1, a2, ->ra, a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x546, a0: 0x208, a3: 0x20a, a4: 0x31a, a6: 0x31c, a7: 0x428, ra: 5, s1: 0x42a, s2: 0x53e, s4: 0x540, x3: 6}
- name: a remainder as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x280000000020c, a2: 0x800000000000, a4: 0x414, a5: 0x280000000031e, a7: 0x526, s0: 0x2800000000434, s2: 0x63c, s3: 0x280000000053e}
  run: |
    C.BSTART DIRECT, 128
    hl.div a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    hl.div a5, a2, ->ra, a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x546, a0: 0x20c, a3: 0x20e, a4: 0x31e, a6: 0x320, a7: 0x434, ra: 5, s1: 0x436, s2: 0x53e, s4: 0x540, x3: 22}
- name: a remainder as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x2800000000204, a2: 0x800000000000, a4: 0x408, a5: 0x2800000000312, a7: 0x516, s0: 0x2800000000424, s2: 0x628, s3: 0x2800000000530}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    jr a0, 0
    addtpc 0, ->a3
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    jr a4, 0
    addtpc 0, ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x536, a0: 0x204, a3: 0x204, a4: 0x312, a6: 0x312, a7: 0x424, ra: 5, s1: 0x424, s2: 0x530, s4: 0x530, x3: 6}
- name: a remainder as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x280000000020c, a2: 0x800000000000, a4: 0x410, a5: 0x2800000000316, a7: 0x51a, s0: 0x2800000000422, s2: 0x626, s3: 0x2800000000532}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    hl.div a5, a2, ->ra, a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x538, a0: 0x20c, a3: 0x20c, a4: 0x316, a6: 0x316, a7: 0x422, ra: 5, s1: 0x422, s2: 0x532, s4: 0x532, x3: 22}
- name: a remainder as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xfffd50726a0c8702, a2: 0x800000000000, a4: -91, a5: 0xfffd5030e9ef8b94, a7: -91, s0: 0xfffd56b50d33e19f, s2: -91, s3: 0xfffd525592eee607}
  run: |
    C.BSTART.SYS FALL
    hl.div a1, a2, ->ra, a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xffffd0726a0c8702, a3: 0xffffd0726a0c8702, a4: 0xffffd030e9ef8b94, a6: 0xffffd030e9ef8b94, a7: 0xffffd6b50d33e19f, ra: -5, s1: 0xffffd6b50d33e19f, s2: 0xffffd25592eee607, s4: 0xffffd25592eee607, x3: 6}
- name: a remainder as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xfffd508a0d574e0c, a2: 0x800000000000, a4: -91, a5: 0xfffd5b40f4b62138, a7: -91, s0: 0xfffd5feb393391fe, s2: -91, s3: 0xfffd5407fedb51ef}
  run: |
    C.BSTART.SYS FALL
    hl.div a1, a2, ->ra, a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    hl.div a5, a2, ->ra, a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.div s3, a2, ->ra, s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xffffd08a0d574e0c, a3: 0xffffd08a0d574e0c, a4: 0xffffdb40f4b62138, a6: 0xffffdb40f4b62138, a7: 0xffffdfeb393391fe, ra: -5, s1: 0xffffdfeb393391fe, s2: 0xffffd407fedb51ef, s4: 0xffffd407fedb51ef, x3: 22}
- name: a remainder as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xfffd52d0ce772ebf, a2: 0x800000000000, a3: -91, a4: 0xfffd5795f2884989, a5: -91, a6: 0xfffd540e138b5a1b, a7: -91, s0: 0xfffd51a90fb8f62c}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    hl.div a4, a2, ->ra, a3
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    hl.div a6, a2, ->ra, a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xffffd2d0ce772ebf, a3: 0xffffd795f2884989, a5: 0xffffd40e138b5a1b, a7: 0xffffd1a90fb8f62c, ra: -5, x3: 6, memory: {0x3c0: 2cf6b80fa9d1ffff 1b5a8b130e54fdff 1b5a8b130ed4ffff 894988f29557fdff 894988f295d7ffff 0000000000800000 bf2e77ced0d2ffff}}
- name: a remainder as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xfffd58c4cc6b7e04, a2: 0x800000000000, a3: -91, a4: 0xfffd530803dff4eb, a5: -91, a6: 0xfffd5315cd91bddd, a7: -91, s0: 0xfffd575eb235b54e}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xffffd8c4cc6b7e04, a3: 0xffffd30803dff4eb, a5: 0xffffd315cd91bddd, a7: 0xffffd75eb235b54e, ra: -5, x3: 4, memory: {0x3c0: 4eb535b25ed7ffff ddbd91cd1553fdff ddbd91cd15d3ffff ebf4df030853fdff ebf4df0308d3ffff 0000000000800000 047e6bccc4d8ffff 01}}
- name: a remainder as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0x440, a4: 3, a5: 0xb08, a6: 0x2800000000480, a7: 0x4c0, s0: 0xb08, s1: 0x2800000000500, s2: 0x540, s3: 0xb08, s4: 0x2800000000580, s5: 0x5c0, memory: {0x400: 073a, 0x440: 25e1ddc7b1233913, 0x480: 9bb5, 0x4c0: 939fb5cdffa7b15b, 0x500: 9734, 0x540: 0703d71f2feb4951, 0x580: 875d, 0x5c0: d1f315b14b13e743}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    C.BSTOP
    MCOPY [a0, a3, a4]
    C.BSTART.STD FALL
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, a7, a4]
    C.BSTART.STD FALL
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s0, s2, a4]
    C.BSTART.STD FALL
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s3, s5, a4]
  expect: {a0: 0x400, a5: 0x480, ra: 5, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: 25e1dd, 0x480: 939fb5, 0x500: 0703d7, 0x580: d1f315}}
- name: a remainder as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: 53dd, 0x440: 91b8, 0x480: f922, 0x4c0: 2fba, 0x500: d52f213d01752139, 0x540: ed7fd95fa7294fc7, 0x580: cd0313211f5751fb, 0x5c0: f9a361fba5c7e7a7}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s1, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s3, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, s4, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s5, s2]
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, x3: 4, memory: {0x400: d52f21, 0x440: ed7fd9, 0x480: cd0313, 0x4c0: f9a361}}
- name: a remainder as a fill's value, at 1 to 4
  given: {a1: 0x2800000000007, a2: 0x800000000000, a3: 0x400, a4: 3, a6: 0x2800000000005, a7: 0x440, s1: 0x2800000000006, s2: 0x480, s4: 0x2800000000002, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    C.BSTOP
    MSET [a3, a0, a4]
    C.BSTART.STD FALL
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a5, a4]
    C.BSTART.STD FALL
    hl.div s1, a2, ->ra, s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s2, s0, a4]
    C.BSTART.STD FALL
    hl.div s4, a2, ->ra, s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s5, s3, a4]
  expect: {a0: 7, a5: 5, ra: 5, s0: 6, s3: 2, x3: 6, memory: {0x400: 070707, 0x440: 050505, 0x480: 060606, 0x4c0: 020202}}
- name: a remainder as a fill's value, at 5 to 8
  given: {a1: 0x2800000000006, a2: 0x800000000000, a6: 0x2800000000004, a7: 0x400, s0: 3, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a1, a2, ->ra, a3
    hl.div a1, a2, ->ra, a4
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a0, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a3, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a4, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a5, s0]
  expect: {a0: 6, a3: 6, a4: 6, a5: 4, ra: 5, x3: 4, memory: {0x400: 060606, 0x440: 060606, 0x480: 060606, 0x4c0: 040404}}
- name: a remainder as a copy's length, at 1 to 4
  given: {a1: 0x2800000000005, a2: 0x800000000000, a3: 0x400, a4: 0x440, a6: 0x2800000000004, a7: 0x480, s0: 0x4c0, s2: 0x2800000000007, s3: 0x500, s4: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 1bd3dfef0ddbe725, 0x4c0: 11237573af590b0b, 0x540: 6f25f30f05c3850d, 0x5c0: 958f9f619f7b8911}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    hl.div a6, a2, ->ra, a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.STD FALL
    hl.div s2, a2, ->ra, s1
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s3, s4, s1]
    C.BSTART.STD FALL
    hl.div a6, a2, ->ra, s5
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s5]
  expect: {a0: 5, a5: 4, ra: 5, s1: 7, s5: 4, x3: 6, memory: {0x400: 1bd3dfef0d, 0x480: 11237573, 0x500: 6f25f30f05c385, 0x580: 958f9f61}}
- name: a remainder as a copy's length, at 5 to 8
  given: {a1: 0x2800000000004, a2: 0x800000000000, a4: 0x2800000000002, a6: 0x2800000000006, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: c7af172f5b2705f5, 0x4c0: 2b59fde16f055999, 0x540: 19c357cdbbadd7db, 0x5c0: eba54faf47118b17}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div a4, a2, ->ra, a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s2, s3, a3]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s4, s5, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s6, s7, a7]
  expect: {a0: 4, a3: 2, a5: 6, a7: 2, ra: 5, x3: 4, memory: {0x400: c7af172f, 0x480: 2b59, 0x500: 19c357cdbbad, 0x580: eba5}}
- name: a remainder as a dimension, at 1 to 4
  given: {a1: 0x2800000000003, a2: 0x800000000000, a3: 3, a5: 0x2800000000002, s0: 0x2800000000006}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a6
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a4: 2, a6: 3, a7: 6, ra: 5, x3: 6, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 shape=16x8 | 3 3, T#3: U8 shape=16x8 | 3 3 3, T#4: U8 | 3*6}}
- name: a remainder as a dimension, at 5 to 8
  given: {a1: 0x2800000000004, a2: 0x800000000000, a4: 0x2800000000005, a6: 0x2800000000007, s0: 3}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div a6, a2, ->ra, a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 5, a5: 7, a7: 7, ra: 5, x3: 4, tiles: {T#1: U8 shape=16x8 | 3*4, T#2: U8 | 3*5, T#3: U8 valid=1x7 repeat | 3, T#4: U8 valid=1x7 repeat | 3}}
- name: a remainder as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xfffd5bb635a8ef30, a2: 0x800000000000, a3: -91, a4: 0xfffd55552e5a7333, a5: -91, a6: 0xfffd5ec9570fd375, a7: -91, s0: 0xfffd5d13b36bc8d8}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div a4, a2, ->ra, a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div a6, a2, ->ra, a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div s0, a2, ->ra, a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xffffdbb635a8ef30
    a3: 0xffffd5552e5a7333
    a5: 0xffffdec9570fd375
    a7: 0xffffdd13b36bc8d8
    ra: -5
    x3: 6
    tiles:
      T#1: U32 | 0x35a8ef30 | 0x35a8ef30
      T#2: U32 | 0x2e5a7333 | 0x2e5a7333
      T#3: U32 | 0x570fd375 | 0x570fd375
      T#4: U32 | 0xb36bc8d8 | 0xb36bc8d8
- name: a remainder as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xfffd570e2578885e, a2: 0x800000000000, a3: -91, a4: 0xfffd535b8f418620, a5: -91, a6: 0xfffd55fdf8972e80, a7: -91, s0: 0xfffd5ddbd3433187}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a6, a2, ->ra, a5
    hl.div s0, a2, ->ra, a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xffffd70e2578885e
    a3: 0xffffd35b8f418620
    a5: 0xffffd5fdf8972e80
    a7: 0xffffdddbd3433187
    ra: -5
    x3: 4
    tiles:
      T#1: U32 | 0x2578885e | 0x2578885e
      T#2: U32 | 0x8f418620 | 0x8f418620
      T#3: U32 | 0xf8972e80 | 0xf8972e80
      T#4: U32 | 0xd3433187 | 0xd3433187
- name: a remainder as a tile's stride, at 1 to 4
  given: {a1: 0x2800000000004, a2: 0x800000000000, a3: 0x400, a5: 0x2800000000005, a6: 0x440, s0: 0x480, s2: 0x2800000000003, s3: 0x4c0, memory: {0x400: 6765ef5d05215741, 0x440: 674be5399595dd87, 0x480: 51177dad0787e3f9, 0x4c0: 9145e1f3edf133ad}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div a5, a2, ->ra, a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div a5, a2, ->ra, a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.div s2, a2, ->ra, s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a4: 5, a7: 5, ra: 5, s1: 3, x3: 6, tiles: {T#1: U8 | 103 | 5, T#2: U8 | 103 | 149, T#3: U8 | 81 | 135, T#4: U8 | 145 | 243}}
- name: a remainder as a tile's stride, at 5 to 8
  given: {a1: 0x2800000000005, a2: 0x800000000000, a4: 0x2800000000006, a7: 0x2800000000007, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 41d3ed7f5fc3c7d9, 0x440: 0937f1f145410f2f, 0x480: b3d99dc991376599, 0x4c0: d1d365ad8f39c99f}}
  run: |
    C.BSTART.STD FALL
    hl.div a1, a2, ->ra, a0
    hl.div a4, a2, ->ra, a3
    hl.div a4, a2, ->ra, a5
    hl.div a7, a2, ->ra, a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 6, a5: 6, a6: 7, ra: 5, x3: 4, tiles: {T#1: U8 | 65 | 195, T#2: U8 | 9 | 15, T#3: U8 | 179 | 101, T#4: U8 | 209 | 159}}
