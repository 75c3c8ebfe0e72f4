id: PTO-AVS-SCALAR-MULU-PRODUCT-001
summary: "MULU: products, limits"
instruction: MULU
origin: avs fill, with the model's results
run: mulu sp, a0, ->a1; mulu a2, a3, ->a4; mulu a5, a6, ->a7; mulu ra, s0, ->s1; mulu s2, s3, ->s4; mulu s5, s6, ->s7; mulu s8, x0, ->x1
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  given: {a2: 0x1111111111111111}
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: -91}
    run: mulu a0, a1, ->a2
    expect: {a2: -2}
  - name: left repeats the digit 0 to 9
    given: {a0: 0x8127bdcd8db1aaa1, a4: 0x2222222222222222, a6: 0x3333333333333333, ra: 0x4444444444444444, s1: 0x5555555555555555, s3: 0x6666666666666666, s5: 0x7777777777777777, s7: 0x8888888888888888, x0: 0x9999999999999999}
    run: |
      mulu sp, a0, ->a1
      mulu a2, a0, ->a3
      mulu a4, a0, ->a5
      mulu a6, a0, ->a7
      mulu ra, a0, ->s0
      mulu s1, a0, ->s2
      mulu s3, a0, ->s4
      mulu s5, a0, ->s6
      mulu s7, a0, ->s8
      mulu x0, a0, ->x1
    expect: {a3: 0xb31f7be13ad205b1, a5: 0x663ef7c275a40b62, a7: 0x195e73a3b0761113, s0: 0xcc7def84eb4816c4, s2: 0x7f9d6b66261a1c75, s4: 0x32bce74760ec2226, s6: 0xe5dc63289bbe27d7, s8: 0x98fbdf09d6902d88, x1: 0x4c1b5aeb11623339}
  - name: left repeats the digit 10 to 15
    given: {sp: 0xaaaaaaaaaaaaaaaa, a0: 0x8127bdcd8db1aaa1, a2: 0xbbbbbbbbbbbbbbbb, a4: 0xcccccccccccccccc, a6: 0xdddddddddddddddd, ra: 0xeeeeeeeeeeeeeeee, s1: -1}
    run: mulu sp, a0, ->a1; mulu a2, a0, ->a3; mulu a4, a0, ->a5; mulu a6, a0, ->a7; mulu ra, a0, ->s0; mulu s1, a0, ->s2
    expect: {a1: 0xff3ad6cc4c3438ea, a3: 0xb25a52ad87063e9b, a5: 0x6579ce8ec1d8444c, a7: 0x18994a6ffcaa49fd, s0: 0xcbb8c651377c4fae, s2: 0x7ed84232724e555f}
  - name: right repeats the digit 0 to 9
    given: {sp: 0x7ed84232724e555f, a4: 0x2222222222222222, a6: 0x3333333333333333, ra: 0x4444444444444444, s1: 0x5555555555555555, s3: 0x6666666666666666, s5: 0x7777777777777777, s7: 0x8888888888888888, x0: 0x9999999999999999}
    run: |
      mulu sp, a0, ->a1
      mulu sp, a2, ->a3
      mulu sp, a4, ->a5
      mulu sp, a6, ->a7
      mulu sp, ra, ->s0
      mulu sp, s1, ->s2
      mulu sp, s3, ->s4
      mulu sp, s5, ->s6
      mulu sp, s7, ->s8
      mulu sp, x0, ->x1
    expect: {a3: 0x4ce0841ec52dfa4f, a5: 0x99c1083d8a5bf49e, a7: 0xe6a18c5c4f89eeed, s0: 0x3382107b14b7e93c, s2: 0x80629499d9e5e38b, s4: 0xcd4318b89f13ddda, s6: 0x1a239cd76441d829, s8: 0x670420f6296fd278, x1: 0xb3e4a514ee9dccc7}
  - name: right repeats the digit 10 to 15
    given: {sp: 0x7ed84232724e555f, a0: 0xaaaaaaaaaaaaaaaa, a2: 0xbbbbbbbbbbbbbbbb, a4: 0xcccccccccccccccc, a6: 0xdddddddddddddddd, ra: 0xeeeeeeeeeeeeeeee, s1: -1}
    run: mulu sp, a0, ->a1; mulu sp, a2, ->a3; mulu sp, a4, ->a5; mulu sp, a6, ->a7; mulu sp, ra, ->s0; mulu sp, s1, ->s2
    expect: {a1: 0xc52933b3cbc716, a3: 0x4da5ad5278f9c165, a5: 0x9a8631713e27bbb4, a7: 0xe766b5900355b603, s0: 0x344739aec883b052, s2: 0x8127bdcd8db1aaa1}
  - name: factors of the lengths, 16 and 16 to 32 and 48
    given: {sp: 0x8b03, a0: 0xce7d, a2: 0x9bc1, a3: 0xd90f2a12, a5: 0xbc4c, a6: 0xc6b024faeec7, ra: 0x8b04, s0: 0xb5174938a1ee6e00, s2: 0xebd356ce, s3: 0xcecc, s5: 0xf530b3d6, s6: 0xfaefbd37, s8: 0xafffd47b, x0: 0x943d830bf464}
    expect: {a1: 0x70204a77, a4: 0x840fd2e79d92, a7: 0x9224577341d90714, s1: 0x791ee4cefd73b800, s4: 0xbe7ffc42f028, s7: 0xf0572d508305a0fa, x1: 0x30e4df0ca8bd3c0c}
  - name: factors of the lengths, 32 and 64 to 64 and 32
    given: {sp: 0xfe09a3e5, a0: 0xd695b5d54ecdc8fe, a2: 0x8ab5a20d1e88, a3: 0x956f, a5: 0xbe9a94e8999b, a6: 0xfcea1d77, ra: 0xb774c33e8343, s0: 0x9ad85114b5b6, s2: 0xd5beba6da88a, s3: 0xbcb6984a190f0b5c, s5: 0xcdee920929e05808, s6: 0xb52c, s8: 0xc1733ab85268c137, x0: 0x8a246585}
    expect: {a1: 0x4f626ba499fc8536, a4: 0x50f7dc12e67564f8, a7: 0x79d1308a8d33f60d, s1: 0x20d31200757bb0a2, s4: 0x59be4c540fbc7f98, s7: 0x1241942ed0ccc960, x1: 0x95604928f6631493}
  - name: factors of the lengths, 64 and 48 to 64 and 64
    given: {sp: 0xd884cd2426d1f870, a0: 0xdad1f6ce4266, a2: 0xef367300d38a014d, a3: 0xe2f29fae928c08b0}
    run: mulu sp, a0, ->a1; mulu a2, a3, ->a4
    expect: {a1: 0xd12d438b23d5dca0, a4: 0x398530ba5f074cf0}
  - name: a low half, of zeros to of ones
    given: {sp: 0x8db1aaa100000000, a0: 0x724e555f00000000, a2: 0x8127bdcd8db1aaa1, a3: 0x266c0437709f469f}
    run: mulu sp, a0, ->a1; mulu a2, a3, ->a4
    expect: {a4: -1}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      mulu sp, sp, ->a0
      mulu sp, a1, ->a2
      mulu sp, a3, ->a4
      mulu sp, a5, ->a6
      mulu sp, a7, ->ra
      mulu a1, sp, ->s0
      mulu a1, a1, ->s1
      mulu a1, a3, ->s2
      mulu a1, a5, ->s3
      mulu a1, a7, ->s4
      mulu a3, sp, ->s5
      mulu a3, a1, ->s6
      mulu a3, a3, ->s7
      mulu a3, a5, ->s8
      mulu a3, a7, ->x0
      mulu a5, sp, ->x1
    expect: {s1: 1, s2: -1, s3: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: -1, s7: 1, s8: 0x8000000000000001, x0: 0x8000000000000000}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      mulu sp, a0, ->a1
      mulu sp, a2, ->a3
      mulu sp, sp, ->a4
      mulu sp, a5, ->a6
      mulu a5, a7, ->ra
      mulu a5, a0, ->s0
      mulu a5, a2, ->s1
      mulu a5, sp, ->s2
      mulu a5, a5, ->s3
    expect: {a1: 0x7fffffffffffffff, a3: 0x8000000000000001, a4: 1, a6: 0x8000000000000000, s0: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: mulu sp, a0, ->a1; mulu a2, a0, ->a3; mulu a4, a4, ->a5; mulu a6, a7, ->ra; mulu s0, a0, ->s1; mulu a0, s0, ->s2; mulu s3, s3, ->s4; mulu s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a5: 0x4000000000000000, ra: 0x80000000, s1: 0x100000000, s2: 0x100000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4e909a2e7e55fd4d, a0: 0x68410b02eafa33a5, a2: 0x97bef4fd1505cc5a, a4: 0xb16f65d181aa02b2}
    run: mulu sp, a0, ->a1; mulu sp, a2, ->a3; mulu a4, a0, ->a5; mulu a4, a2, ->a6
    expect: {a1: 0xc9e7e63e4e1499a1, a3: 0xe7877f9333956912, a5: 0xcdd70ebec6f132ba, a6: 0x80b98b6fb764ca94}
