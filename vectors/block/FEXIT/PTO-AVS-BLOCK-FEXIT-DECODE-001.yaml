id: PTO-AVS-BLOCK-FEXIT-DECODE-001
summary: "FEXIT: encoding"
instruction: FEXIT
origin: avs fill, with the model's results
given: {sp: 0xffffffffffff8cd8}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of FEXIT [x3 ~ s6], sp!, 0x4448
    given: {sp: 0xffffffffffffc3b8, memory: {0x770: 2700000000000000 b300000000000000 4100000000000000 2a00000000000000 c800000000000000 2900000000000000 cb00000000000000 c700000000000000 9c0b000000000000 bc00000000000000 8c00000000000000 2100000000000000 6f00000000000000 a800000000000000 f900000000000000 d900000000000000 2729e65294b3bb52 130619361e5e6a68}}
    run: FEXIT [x3 ~ s6], sp!, 0x4448
    expect: {sp: 0x800, a0: 0x52bbb39452e62927, a1: 0xd9, a2: 0xf9, a3: 0xa8, a4: 111, a5: 33, a6: 0x8c, a7: 0xbc, ra: 0xb9c, s0: 0xc7, s1: 0xcb, s2: 41, s3: 0xc8, s4: 42, s5: 65, s6: 0xb3, x3: 0x686a5e1e36190613}
  - name: the fields of FEXIT [a0 ~ x3], sp!, 0x1820
    given: {sp: 0xffffffffffffefe0, memory: {0x748: 8d00000000000000 6500000000000000 a200000000000000 2400000000000000 d400000000000000 c600000000000000 9800000000000000 0900000000000000 d000000000000000 5800000000000000 2600000000000000 a500000000000000 6f00000000000000 f100000000000000 0e0a000000000000 a700000000000000 a700000000000000 1b00000000000000 6b00000000000000 7d00000000000000 2100000000000000 886d18ddfbb9ca4f 66a294d969945843}}
    run: FEXIT [a0 ~ x3], sp!, 0x1820
    expect: {sp: 0x800, a0: 0x43589469d994a266, a1: 0x4fcab9fbdd186d88, a2: 33, a3: 125, a4: 107, a5: 27, a6: 0xa7, a7: 0xa7, ra: 0xa0e, s0: 0xf1, s1: 111, s2: 0xa5, s3: 38, s4: 88, s5: 0xd0, s6: 9, s7: 0x98, s8: 0xc6, x0: 0xd4, x1: 36, x2: 0xa2, x3: 101}
  - name: the fields of FEXIT [a1 ~ s5], sp!, 0x2580
    given: {sp: 0xffffffffffffe280, memory: {0x788: 4500000000000000 3400000000000000 ca00000000000000 6000000000000000 9f00000000000000 9100000000000000 7400000000000000 be0b000000000000 e200000000000000 c100000000000000 2400000000000000 5f00000000000000 2d00000000000000 5b771bd2c05e0840 aae004ff8db6bd6f}}
    run: FEXIT [a1 ~ s5], sp!, 0x2580
    expect: {sp: 0x800, a1: 0x6fbdb68dff04e0aa, a2: 0x40085ec0d21b775b, a3: 45, a4: 95, a5: 36, a6: 0xc1, a7: 0xe2, ra: 0xbbe, s0: 116, s1: 0x91, s2: 0x9f, s3: 96, s4: 0xca, s5: 52}
  - name: the fields of FEXIT [a3 ~ a0], sp!, 0x9b0
    given: {sp: 0xfffffffffffffe50, memory: {0x758: 2f00000000000000 7300000000000000 1d00000000000000 2400000000000000 b200000000000000 0100000000000000 6d00000000000000 e300000000000000 2700000000000000 d100000000000000 aa00000000000000 c800000000000000 a400000000000000 ba00000000000000 9000000000000000 0c0a000000000000 0f00000000000000 3200000000000000 6300000000000000 2de2f32dea915640 a2d9cbd7b9533254}}
    run: FEXIT [a3 ~ a0], sp!, 0x9b0
    expect: {sp: 0x800, a0: 115, a3: 0x543253b9d7cbd9a2, a4: 0x405691ea2df3e22d, a5: 99, a6: 50, a7: 15, ra: 0xa0c, s0: 0x90, s1: 0xba, s2: 0xa4, s3: 0xc8, s4: 0xaa, s5: 0xd1, s6: 39, s7: 0xe3, s8: 109, x0: 1, x1: 0xb2, x2: 36, x3: 29}
  - name: the fields of FEXIT [x0 ~ s2], sp!, 0x16f8
    given: {sp: 0xfffffffffffff108, memory: {0x778: a000000000000000 7800000000000000 f500000000000000 ea00000000000000 d20b000000000000 6800000000000000 d100000000000000 9800000000000000 a700000000000000 c300000000000000 b200000000000000 5700000000000000 8800000000000000 cc00000000000000 ef00000000000000 dc95db08865f6e4d 0ad128de0a145f7f}}
    run: FEXIT [x0 ~ s2], sp!, 0x16f8
    expect: {sp: 0x800, a0: 0x88, a1: 87, a2: 0xb2, a3: 0xc3, a4: 0xa7, a5: 0x98, a6: 0xd1, a7: 104, ra: 0xbd2, s0: 0xea, s1: 0xf5, s2: 120, x0: 0x7f5f140ade28d10a, x1: 0x4d6e5f8608db95dc, x2: 0xef, x3: 0xcc}
  - name: the fields of FEXIT [a5 ~ s4], sp!, 0x6208
    given: {sp: 0xffffffffffffa5f8, memory: {0x7b0: 4000000000000000 f000000000000000 3000000000000000 e900000000000000 2800000000000000 9300000000000000 860a000000000000 6500000000000000 45460641d51c4345 8fb2ee2ba0784777}}
    run: FEXIT [a5 ~ s4], sp!, 0x6208
    expect: {sp: 0x800, a5: 0x774778a02beeb28f, a6: 0x45431cd541064645, a7: 101, ra: 0xa86, s0: 0x93, s1: 40, s2: 0xe9, s3: 48, s4: 0xf0}
  - name: the fields of FEXIT [a6 ~ a2], sp!, 0x7b50
    given: {sp: 0xffffffffffff8cb0, memory: {0x760: ec00000000000000 c200000000000000 1500000000000000 d000000000000000 f200000000000000 2900000000000000 4d00000000000000 5c00000000000000 ec00000000000000 6c00000000000000 5500000000000000 9800000000000000 a900000000000000 6100000000000000 1200000000000000 3300000000000000 c000000000000000 5c0b000000000000 add154c0bfcb014d 5875f63bb86df075}}
    run: FEXIT [a6 ~ a2], sp!, 0x7b50
    expect: {sp: 0x800, a0: 0xd0, a1: 21, a2: 0xc2, a6: 0x75f06db83bf67558, a7: 0x4d01cbbfc054d1ad, ra: 0xb5c, s0: 0xc0, s1: 51, s2: 18, s3: 97, s4: 0xa9, s5: 0x98, s6: 85, s7: 108, s8: 0xec, x0: 92, x1: 77, x2: 41, x3: 0xf2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x7f0: 2994687c0f1dc858 151c8928e27ec27d}}
  cases:
  - name: bit 2 inverted
    run: 0xcaf79f45
  - name: bit 3 inverted
    run: 0xcaf79f49
  - name: bit 4 inverted
    run: 0xcaf79f51
  - name: bit 5 inverted
    run: 0xcaf79f61
  - name: bit 6 inverted
    run: 0xcaf79f01
  - name: bit 14 inverted
    run: 0xcaf7df41
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x7f0: 2994687c0f1dc858 151c8928e27ec27d}}
  cases:
  - name: DstBegin of 0
    run: 0xcaf01f41
  - name: DstBegin of 1
    run: 0xcaf09f41
  - name: DstBegin of 24
    run: 0xcafc1f41
  - name: DstBegin of 25
    run: 0xcafc9f41
  - name: DstBegin of 26
    run: 0xcafd1f41
  - name: DstBegin of 27
    run: 0xcafd9f41
  - name: DstBegin of 28
    run: 0xcafe1f41
  - name: DstBegin of 29
    run: 0xcafe9f41
  - name: DstBegin of 30
    run: 0xcaff1f41
  - name: DstBegin of 31
    run: 0xcaff9f41
  - name: DstEnd of 0
    run: 0xca079f41
  - name: DstEnd of 1
    run: 0xca179f41
  - name: DstEnd of 24
    run: 0xcb879f41
  - name: DstEnd of 25
    run: 0xcb979f41
  - name: DstEnd of 26
    run: 0xcba79f41
  - name: DstEnd of 27
    run: 0xcbb79f41
  - name: DstEnd of 28
    run: 0xcbc79f41
  - name: DstEnd of 29
    run: 0xcbd79f41
  - name: DstEnd of 30
    run: 0xcbe79f41
  - name: DstEnd of 31
    run: 0xcbf79f41
