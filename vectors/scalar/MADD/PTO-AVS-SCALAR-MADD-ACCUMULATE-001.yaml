id: PTO-AVS-SCALAR-MADD-ACCUMULATE-001
summary: "MADD: products, addends, limits, aliasing"
instruction: MADD
origin: avs fill, with the model's results
run: |
  madd sp, a0, a1, ->a2
  madd sp, a3, a4, ->a5
  madd sp, a6, a1, ->a7
  madd sp, ra, a4, ->s0
  madd sp, s1, a1, ->s2
  madd sp, s3, a4, ->s4
  madd sp, s5, a1, ->s6
  madd sp, s7, a4, ->s8
  madd sp, x0, a1, ->x1
expect: {}
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  run: madd sp, a0, a1, ->a2; madd a3, a4, a1, ->a5; madd a6, a7, a1, ->ra; madd s0, s1, a1, ->s2; madd s3, s4, a1, ->s5; madd s6, s7, a1, ->s8; madd x0, x1, a1, ->x2
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a3: -91}
    run: madd a0, a1, a2, ->a3
    expect: {a3: -2}
  - name: left repeats the digit 0 to 9
    given: {a0: 0x932d3114abdd232f, a2: 0x1111111111111111, a4: 0x2222222222222222, a6: 0x3333333333333333, ra: 0x4444444444444444, s1: 0x5555555555555555, s3: 0x6666666666666666, s5: 0x7777777777777777, s7: 0x8888888888888888, x0: 0x9999999999999999}
    run: |
      madd sp, a0, sp, ->a1
      madd a2, a0, sp, ->a3
      madd a4, a0, sp, ->a5
      madd a6, a0, sp, ->a7
      madd ra, a0, sp, ->s0
      madd s1, a0, sp, ->s2
      madd s3, a0, sp, ->s4
      madd s5, a0, sp, ->s6
      madd s7, a0, sp, ->s8
      madd x0, a0, sp, ->x1
    expect: {a3: 0xf6302fed8e24751f, a5: 0xec605fdb1c48ea3e, a7: 0xe2908fc8aa6d5f5d, s0: 0xd8c0bfb63891d47c, s2: 0xcef0efa3c6b6499b, s4: 0xc5211f9154dabeba, s6: 0xbb514f7ee2ff33d9, s8: 0xb1817f6c7123a8f8, x1: 0xa7b1af59ff481e17}
  - name: left repeats the digit 10 to 15
    given: {sp: 0xaaaaaaaaaaaaaaaa, a0: 0x932d3114abdd232f, a3: 0xbbbbbbbbbbbbbbbb, a5: 0xcccccccccccccccc, a7: 0xdddddddddddddddd, s0: 0xeeeeeeeeeeeeeeee, s2: -1}
    run: madd sp, a0, a1, ->a2; madd a3, a0, a1, ->a4; madd a5, a0, a1, ->a6; madd a7, a0, a1, ->ra; madd s0, a0, a1, ->s1; madd s2, a0, a1, ->s3
    expect: {a2: 0x9de1df478d6c9336, a4: 0x94120f351b910855, a6: 0x8a423f22a9b57d74, ra: 0x80726f1037d9f293, s1: 0x76a29efdc5fe67b2, s3: 0x6cd2ceeb5422dcd1}
  - name: right repeats the digit 0 to 9
    given: {sp: 0x6cd2ceeb5422dcd1, a2: 0x1111111111111111, a4: 0x2222222222222222, a6: 0x3333333333333333, ra: 0x4444444444444444, s1: 0x5555555555555555, s3: 0x6666666666666666, s5: 0x7777777777777777, s7: 0x8888888888888888, x0: 0x9999999999999999}
    run: |
      madd sp, a0, a0, ->a1
      madd sp, a2, a0, ->a3
      madd sp, a4, a0, ->a5
      madd sp, a6, a0, ->a7
      madd sp, ra, a0, ->s0
      madd sp, s1, a0, ->s2
      madd sp, s3, a0, ->s4
      madd sp, s5, a0, ->s6
      madd sp, s7, a0, ->s8
      madd sp, x0, a0, ->x1
    expect: {a3: 0x9cfd01271db8ae1, a5: 0x139fa024e3b715c2, a7: 0x1d6f70375592a0a3, s0: 0x273f4049c76e2b84, s2: 0x310f105c3949b665, s4: 0x3adee06eab254146, s6: 0x44aeb0811d00cc27, s8: 0x4e7e80938edc5708, x1: 0x584e50a600b7e1e9}
  - name: right repeats the digit 10 to 15
    given: {sp: 0x6cd2ceeb5422dcd1, a0: 0xaaaaaaaaaaaaaaaa, a3: 0xbbbbbbbbbbbbbbbb, a5: 0xcccccccccccccccc, a7: 0xdddddddddddddddd, s0: 0xeeeeeeeeeeeeeeee, s2: -1}
    run: madd sp, a0, a1, ->a2; madd sp, a3, a1, ->a4; madd sp, a5, a1, ->a6; madd sp, a7, a1, ->ra; madd sp, s0, a1, ->s1; madd sp, s2, a1, ->s3
    expect: {a2: 0x621e20b872936cca, a4: 0x6bedf0cae46ef7ab, a6: 0x75bdc0dd564a828c, ra: 0x7f8d90efc8260d6d, s1: 0x895d61023a01984e, s3: 0x932d3114abdd232f}
  - name: factors of the lengths, 16 and 16 to 32 and 48
    given: {sp: 0xe685, a0: 0xfdd3, a3: 0xacb5, a4: 0xb0da1d59, a6: 0x8f43, a7: 0x9d2b6263adce, s0: 0xf050, s1: 0xebd85825dd702f44, s3: 0xaefdab09, s4: 0xfc78, s6: 0xcd2203d9, s7: 0xa1137ec2, x0: 0xba37327c, x1: 0x8cc64b11280c}
    expect: {a2: 0xe48f709f, a5: 0x774f95ee8bed, ra: 0x57f45e506e2c8eea, s2: 0x863f0b6e5f5e8540, s5: 0xac93bb450838, s8: 0x81120383f3c6b872, x2: 0x6ce7827e08b5bdd0}
  - name: factors of the lengths, 32 and 64 to 64 and 32
    given: {sp: 0xf55ec2f0, a0: 0xd7c1c8550b81ef0e, a3: 0xb3c6ce2a45be, a4: 0x863f, a6: 0xdee2952793b9, a7: 0x8cead911, s0: 0xbe9d3e69f8a2, s1: 0x85647c1e6ad4, s3: 0xea13f71e6115, s4: 0xeea43a33e5d2a33c, s6: 0x90a2dfa43336905c, s7: 0xdfc4, x0: 0xd95fdd540eb0c81e, x1: 0xedd11e55}
    expect: {a2: 0x12b9d5f16e1cb920, a5: 0x5e464dd6dce89dc2, ra: 0x61aad870a6f2a049, s2: 0x3fc4e4312bb0fa28, s5: 0x4a308ff8af291fec, s8: 0x9d834253bd86aa70, x2: 0xebfdfe38bea3f5f6}
  - name: factors of the lengths, 64 and 48 to 64 and 64
    given: {sp: 0xb1433008d9e641ab, a0: 0x80e61d35010f, a3: 0xb5d46bc8e29b70ed, a4: 0x872660953e5f4263}
    run: madd sp, a0, a1, ->a2; madd a3, a4, a1, ->a5
    expect: {a2: 0x7e588b1ca2268405, a5: 0xa85cd015032cc5a7}
  - name: a low half, of zeros to of ones
    given: {sp: 0xabdd232f00000000, a0: 0x5422dcd100000000, a3: 0x932d3114abdd232f, a4: 0x2cd061687a16fc31}
    run: madd sp, a0, a1, ->a2; madd a3, a4, a1, ->a5
    expect: {a5: -1}
- rule: SrcD is signed, and its carry goes on into the high half
  cases:
  - name: a carry that ends at bit 1 to 9
    given: {sp: 0x9e6952287bb890cf, a0: 0x25c2141c3ae9d89b, a1: 0x5555555555555555, a3: 0x3cca648d26913b07, a4: 0x2aaaaaaaaaaaaaab, a6: 0x84e8cc59c64ec3d, ra: 0x1e355dfe987624b, s1: 0x92806f6b22513ac5, s3: 0x16471b2af55fff5b, s5: 0xbb47fa013a0274e5, s7: 0x67d6305724c2739b, x0: 0x5e66245998c75d65}
    expect: {a2: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555555554, a7: 0xaaaaaaaaaaaaaaa8, s0: 0x5555555555555550, s2: 0xaaaaaaaaaaaaaaa0, s4: 0x5555555555555540, s6: 0xaaaaaaaaaaaaaa80, s8: 0x5555555555555500, x1: 0xaaaaaaaaaaaaaa00}
  - name: a carry that ends at bit 10 to 18
    given: {sp: 0x9e6952287bb890cf, a0: 0xae128507e24c449b, a1: 0x2aaaaaaaaaaaaaab, a3: 0xeadecdbb13daff65, a4: 0x5555555555555555, a6: 0xc703d7cad873889b, ra: 0x1cc1734100298765, s1: 0x2ac922d6b110989b, s3: 0xe44c0958b163a765, s5: 0xb9de4f061384d89b, s7: 0x27661b7764c2765, x0: 0xf632ffc39d55d89b}
    expect: {a2: 0x5555555555555400, a5: 0xaaaaaaaaaaaaa800, a7: 0x5555555555555000, s0: 0xaaaaaaaaaaaaa000, s2: 0x5555555555554000, s4: 0xaaaaaaaaaaaa8000, s6: 0x5555555555550000, s8: 0xaaaaaaaaaaaa0000, x1: 0x5555555555540000}
  - name: a carry that ends at bit 19 to 27
    given: {sp: 0x9e6952287bb890cf, a0: 0x7b1fc33289ee2765, a1: 0x5555555555555555, a3: 0xe785c2b9c499d89b, a4: 0x2aaaaaaaaaaaaaab, a6: 0x5dc5491ed8762765, ra: 0xacd0ce9261a9d89b, s1: 0xe85b60d012962765, s3: 0xc1fcfdf4d5e9d89b, s5: 0x12b3bf94fb162765, s7: 0x16adbb7ea6e9d89b, x0: 0xbc153aa89d162765}
    expect: {a2: 0xaaaaaaaaaaa80000, a5: 0x5555555555500000, a7: 0xaaaaaaaaaaa00000, s0: 0x5555555555400000, s2: 0xaaaaaaaaaa800000, s4: 0x5555555555000000, s6: 0xaaaaaaaaaa000000, s8: 0x5555555554000000, x1: 0xaaaaaaaaa8000000}
  - name: a carry that ends at bit 28 to 36
    given: {sp: 0x9e6952287bb890cf, a0: 0x6970b1a5eae9d89b, a1: 0x2aaaaaaaaaaaaaab, a3: 0x619b26f725162765, a4: 0x5555555555555555, a6: 0xb47c8a42fae9d89b, ra: 0xf7b2d83145162765, s1: 0xe0abecb73ae9d89b, s3: 0x50119d19c5162765, s5: 0x916976883ae9d89b, s7: 0xb18cb0bbc5162765, x0: 0x545f9dcc3ae9d89b}
    expect: {a2: 0x5555555550000000, a5: 0xaaaaaaaaa0000000, a7: 0x5555555540000000, s0: 0xaaaaaaaa80000000, s2: 0x5555555500000000, s4: 0xaaaaaaaa00000000, s6: 0x5555555400000000, s8: 0xaaaaaaa800000000, x1: 0x5555555000000000}
  - name: a carry that ends at bit 37 to 45
    given: {sp: 0x9e6952287bb890cf, a0: 0x3778ff43c5162765, a1: 0x5555555555555555, a3: 0x60383adc3ae9d89b, a4: 0x2aaaaaaaaaaaaaab, a6: 0x4f2a3963c5162765, ra: 0x8f9aaf1c3ae9d89b, s1: 0xadef21e3c5162765, s3: 0x4d24801c3ae9d89b, s5: 0x2902c3e3c5162765, s7: 0x434bc41c3ae9d89b, x0: 0x15514be3c5162765}
    expect: {a2: 0xaaaaaaa000000000, a5: 0x5555554000000000, a7: 0xaaaaaa8000000000, s0: 0x5555550000000000, s2: 0xaaaaaa0000000000, s4: 0x5555540000000000, s6: 0xaaaaa80000000000, s8: 0x5555500000000000, x1: 0xaaaaa00000000000}
  - name: a carry that ends at bit 46 to 54
    given: {sp: 0x9e6952287bb890cf, a0: 0x1be8d41c3ae9d89b, a1: 0x2aaaaaaaaaaaaaab, a3: 0xc68b6be3c5162765, a4: 0x5555555555555555, a6: 0x7e5d141c3ae9d89b, ra: 0x8b73ebe3c5162765, s1: 0x82e141c3ae9d89b, s3: 0x9f15ebe3c5162765, s5: 0x2f72141c3ae9d89b, s7: 0xed9debe3c5162765, x0: 0xcc82141c3ae9d89b}
    expect: {a2: 0x5555400000000000, a5: 0xaaaa800000000000, a7: 0x5555000000000000, s0: 0xaaaa000000000000, s2: 0x5554000000000000, s4: 0xaaa8000000000000, s6: 0x5550000000000000, s8: 0xaaa0000000000000, x1: 0x5540000000000000}
  - name: a carry that ends at bit 55 to 63
    given: {sp: 0x9e6952287bb890cf, a0: 0x27bdebe3c5162765, a1: 0x5555555555555555, a3: 0x40c2141c3ae9d89b, a4: 0x2aaaaaaaaaaaaaab, a6: 0x103debe3c5162765, ra: 0x11c2141c3ae9d89b, s1: 0xb23debe3c5162765, s3: 0x55c2141c3ae9d89b, s5: 0x3a3debe3c5162765, s7: 0x65c2141c3ae9d89b, x0: 0x5a3debe3c5162765}
    expect: {a2: 0xaa80000000000000, a5: 0x5500000000000000, a7: 0xaa00000000000000, s0: 0x5400000000000000, s2: 0xa800000000000000, s4: 0x5000000000000000, s6: 0xa000000000000000, s8: 0x4000000000000000, x1: 0x8000000000000000}
  - name: a carry that ends at bit 64
    given: {sp: 0x9e6952287bb890cf, a0: 0xa5c2141c3ae9d89b, a1: 0x2aaaaaaaaaaaaaab}
    run: madd sp, a0, a1, ->a2
  - name: the limits, 0 and 0 to -1 and 1
    given: {sp: 0x9e6952287bb890cf, a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s1: 0x8eb9c3ab4f42762f, s7: 0x71463c54b0bd89d1}
    run: |
      madd sp, a0, a0, ->a1
      madd sp, a0, a2, ->a3
      madd sp, a0, a4, ->a5
      madd sp, a0, a6, ->a7
      madd sp, a0, ra, ->s0
      madd sp, s1, a0, ->s2
      madd sp, s1, a2, ->s3
      madd sp, s1, a4, ->s4
      madd sp, s1, a6, ->s5
      madd sp, s1, ra, ->s6
      madd sp, s7, a0, ->s8
      madd sp, s7, a2, ->x0
    expect: {a3: 1, a5: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000, s2: 1, s3: 2, s5: 0x8000000000000000, s6: 0x8000000000000001, s8: -1}
  - name: the limits, -1 and -1 to the smallest and the largest
    given: {sp: 0x9e6952287bb890cf, a0: 0x71463c54b0bd89d1, a1: -1, a3: 0x7fffffffffffffff, a5: 0x8000000000000000, a7: 0xf1463c54b0bd89d1, s1: 1}
    run: |
      madd sp, a0, a1, ->a2
      madd sp, a0, a3, ->a4
      madd sp, a0, a5, ->a6
      madd sp, a7, ra, ->s0
      madd sp, a7, s1, ->s2
      madd sp, a7, a1, ->s3
      madd sp, a7, a3, ->s4
      madd sp, a7, a5, ->s5
      madd sp, a5, ra, ->s6
      madd sp, a5, s1, ->s7
      madd sp, a5, a1, ->s8
      madd sp, a5, a3, ->x0
    expect: {a2: -2, a4: 0x7ffffffffffffffe, a6: 0x7fffffffffffffff, s0: 0x7fffffffffffffff, s2: 0x8000000000000000, s3: 0x7ffffffffffffffe, s4: -2, s5: -1, s6: 0x8000000000000000, s7: 0x8000000000000001, s8: 0x7fffffffffffffff, x0: -1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x9e6952287bb890cf, a0: 0x8000000000000000}
    run: madd sp, a0, a0, ->a1
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x9e6952287bb890cf, a0: 0x18e7776c30bd89d1, a1: 1, a3: 0xc088b283b0bd89d1, a5: 0xa7a13b1780000000, a6: 0x80000000, ra: 0x585ec4e880000000, s0: -1, s2: 0x4f42762f00000000, s4: 0x8eb9c3ab4f42762f, s5: 0x100000000, s7: 0x8000000000000000}
    run: |
      madd sp, a0, a1, ->a2
      madd sp, a3, a1, ->a4
      madd sp, a5, a6, ->a7
      madd sp, ra, s0, ->s1
      madd sp, s2, a1, ->s3
      madd sp, s4, s5, ->s6
      madd sp, s7, s7, ->s8
      madd sp, x0, s7, ->x1
    expect: {a2: 0x80000000, a4: 0x100000000, a7: 0x100000000, s1: 0xffffffff7fffffff, s3: 0x100000001, s6: 0x100000001, x1: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x9e6952287bb890cf, a0: 0x37aa24b4af4b15b4, a1: 0x6f640d2dd5c3e8e9, a3: 0x909bf2d22a3c1716, a5: 0x399c17a00172741d}
    run: madd sp, a0, a1, ->a2; madd sp, a0, a3, ->a4; madd sp, a5, a1, ->a6; madd sp, a5, a3, ->a7
    expect: {a2: 0xc8377b66e50fb575, a4: 0xe96f610b3987e3a2, a6: 0x16909ef4c6781c5c, a7: 0x37c884991af04a89}
  - name: a borrow from the high half
    given: {a0: 0x100000000, a1: 0x100000000, a2: -1, a3: -91}
    run: madd a0, a1, a2, ->a3
    expect: {a3: -1}
  - name: a carry into the high half
    given: {a0: 3, a1: 0x3fffffffffffffff, a2: 0x7fffffffffffffff, a3: -91}
    run: madd a0, a1, a2, ->a3
    expect: {a3: 0x3ffffffffffffffc}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to -1 and the smallest
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      madd sp, sp, sp, ->a0
      madd sp, a1, sp, ->a2
      madd sp, a3, sp, ->a4
      madd sp, a5, sp, ->a6
      madd sp, a7, sp, ->ra
      madd a1, sp, sp, ->s0
      madd a1, a1, sp, ->s1
      madd a1, a3, sp, ->s2
      madd a1, a5, sp, ->s3
      madd a1, a7, sp, ->s4
      madd a3, sp, sp, ->s5
      madd a3, a1, sp, ->s6
      madd a3, a3, sp, ->s7
      madd a3, a5, sp, ->s8
      madd a3, a7, sp, ->x0
    expect: {s1: 1, s2: -1, s3: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: -1, s7: 1, s8: 0x8000000000000001, x0: 0x8000000000000000}
  - name: the limits, the largest and 0 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 1, a4: -1, a7: 0x8000000000000000}
    run: |
      madd sp, a0, a0, ->a1
      madd sp, a2, a0, ->a3
      madd sp, a4, a0, ->a5
      madd sp, sp, a0, ->a6
      madd sp, a7, a0, ->ra
      madd a7, a0, a0, ->s0
      madd a7, a2, a0, ->s1
      madd a7, a4, a0, ->s2
      madd a7, sp, a0, ->s3
      madd a7, a7, a0, ->s4
    expect: {a3: 0x7fffffffffffffff, a5: 0x8000000000000001, a6: 1, ra: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000, s3: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword, for limits
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a5: 0x80000000, a7: 0xffffffff80000000, ra: -1, s1: 0x100000000, s4: 0x8000000000000000}
    run: |
      madd sp, a0, a1, ->a2
      madd a3, a0, a1, ->a4
      madd a5, a5, a1, ->a6
      madd a7, ra, a1, ->s0
      madd s1, a0, a1, ->s2
      madd a0, s1, a1, ->s3
      madd s4, s4, a1, ->s5
      madd a1, s4, a1, ->s6
    expect: {a2: 0x7fffffff, a4: 0xffffffff, a6: 0x4000000000000000, s0: 0x80000000, s2: 0x100000000, s3: 0x100000000}
  - name: mixed bits, positive and one value to negative and its complement, for limits
    given: {sp: 0x52ca29d026923c28, a0: 0x7e50283a279c5c96, a3: 0x81afd7c5d863a369, a5: 0xad35d62fd96dc3d7}
    run: madd sp, a0, a1, ->a2; madd sp, a3, a1, ->a4; madd a5, a0, a1, ->a6; madd a5, a3, a1, ->a7
    expect: {a2: 0x6d3af729e7ad9f70, a4: 0x3ffadf05f1c02468, a6: 0x1474e09bf0b603fa, a7: 0x3e55493435dc382f}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x708112221f0eb12e, a1: 0xc25e8d1bafcfbedb, x3: 0xb4f49e765c8b29b5}
    run: madd x3, a0, a1, ->x3
    expect: {x3: 0xaf300a0fbb8d6261}
  - name: RegDst is SrcR
    given: {a0: 0x4a2cf77b0ea2efef, a1: 0x589bfa44796922d3, x3: 0x7e0bcf9af83d6aa4}
    run: madd a0, x3, a1, ->x3
    expect: {x3: 0x29af65320516cdef}
  - name: RegDst is SrcD
    given: {a0: 0xdbc3bfd0506dbd7c, a1: 0x4bf9758b55b39262, x3: 0x486d8dab70e5b72e}
    run: madd a0, a1, x3, ->x3
    expect: {x3: 0xcaea04427aacf8a6}
  - name: one register in every source
    given: {a0: -91, x3: 0x36878d6c95ba2f91}
    run: madd x3, x3, x3, ->a0
    expect: {a0: 0x5285ac8c8744bfb2}
