id: PTO-AVS-SCALAR-MULUW-PRODUCT-001
summary: "MULUW: products, limits"
instruction: MULUW
origin: avs fill, with the model's results
run: muluw sp, a0, ->a1; muluw a2, a3, ->a4; muluw a5, a6, ->a7; muluw ra, s0, ->s1; muluw s2, s3, ->s4; muluw s5, s6, ->s7; muluw s8, x0, ->x1
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  given: {a0: 0x7147e34da12e9a7f, a2: 0xbd28c3e911111111}
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: -91}
    run: muluw a0, a1, ->a2
    expect: {a2: -2}
  - name: left repeats the digit 0 to 9
    given: {sp: 0x9ce30a2900000000, a4: 0x8e8616e722222222, a6: 0xadab035133333333, ra: 0xbf629c0144444444, s1: 0xd61f73ef55555555, s3: 0xf0ff1aab66666666, s5: 0x95f3fdd977777777, s7: 0x3d1f15388888888, x0: 0x35b2391f99999999}
    run: |
      muluw sp, a0, ->a1
      muluw a2, a0, ->a3
      muluw a4, a0, ->a5
      muluw a6, a0, ->a7
      muluw ra, a0, ->s0
      muluw s1, a0, ->s2
      muluw s3, a0, ->s4
      muluw s5, a0, ->s6
      muluw s7, a0, ->s8
      muluw x0, a0, ->x1
    expect: {a3: 0x7dc9b16f, a5: 0xfffffffffb9362de, a7: 0x795d144d, s0: 0xfffffffff726c5bc, s2: 0x74f0772b, s4: 0xfffffffff2ba289a, s6: 0x7083da09, s8: 0xffffffffee4d8b78, x1: 0x6c173ce7}
  - name: left repeats the digit 10 to 15
    given: {sp: 0x7cad2bb3aaaaaaaa, a2: 0x5a9885a5bbbbbbbb, a4: 0x23adc3cfcccccccc, a6: 0x2856beeddddddddd, ra: 0x63bf4ebfeeeeeeee, s1: 0x37a3f1a5ffffffff}
    run: muluw sp, a0, ->a1; muluw a2, a0, ->a3; muluw a4, a0, ->a5; muluw a6, a0, ->a7; muluw ra, a0, ->s0; muluw s1, a0, ->s2
    expect: {a1: 0xffffffffe9e0ee56, a3: 0x67aa9fc5, a5: 0xffffffffe5745134, a7: 0x633e02a3, s0: 0xffffffffe107b412, s2: 0x5ed16581}
  - name: right repeats the digit 0 to 9
    given: {sp: 0xd173ad3f5ed16581, a0: 0x9ce30a2900000000, a4: 0x8e8616e722222222, a6: 0xadab035133333333, ra: 0xbf629c0144444444, s1: 0xd61f73ef55555555, s3: 0xf0ff1aab66666666, s5: 0x95f3fdd977777777, s7: 0x3d1f15388888888, x0: 0x35b2391f99999999}
    run: |
      muluw sp, a0, ->a1
      muluw sp, a2, ->a3
      muluw sp, a4, ->a5
      muluw sp, a6, ->a7
      muluw sp, ra, ->s0
      muluw sp, s1, ->s2
      muluw sp, s3, ->s4
      muluw sp, s5, ->s6
      muluw sp, s7, ->s8
      muluw sp, x0, ->x1
    expect: {a3: 0xffffffff82364e91, a5: 0x46c9d22, a7: 0xffffffff86a2ebb3, s0: 0x8d93a44, s2: 0xffffffff8b0f88d5, s4: 0xd45d766, s6: 0xffffffff8f7c25f7, s8: 0x11b27488, x1: 0xffffffff93e8c319}
  - name: right repeats the digit 10 to 15
    given: {sp: 0xd173ad3f5ed16581, a0: 0x7cad2bb3aaaaaaaa, a2: 0x5a9885a5bbbbbbbb, a4: 0x23adc3cfcccccccc, a6: 0x2856beeddddddddd, ra: 0x63bf4ebfeeeeeeee, s1: 0x37a3f1a5ffffffff}
    run: muluw sp, a0, ->a1; muluw sp, a2, ->a3; muluw sp, a4, ->a5; muluw sp, a6, ->a7; muluw sp, ra, ->s0; muluw sp, s1, ->s2
    expect: {a1: 0x161f11aa, a3: 0xffffffff9855603b, a5: 0x1a8baecc, a7: 0xffffffff9cc1fd5d, s0: 0x1ef84bee, s2: 0xffffffffa12e9a7f}
  - name: factors of the lengths, 8 and 8 to 16 and 24
    given: {sp: 0xbae70f39000000a8, a0: 0xe9431b0f000000a5, a2: 0xedcf4851000000d6, a3: 0x9150d5010000e9df, a5: 0xbcbcbe13000000aa, a6: 0xd2195b1700ae1914, ra: 0xe7a00e8b000000bb, s0: 0x50eb5ac9f65e9325, s2: 0xe58354590000e34d, s3: 0xe32a0429000000f2, s5: 0xc59ccfaf0000bf3e, s6: 0xabe610d10000f9e4, s8: 0xc1b184eb0000f1c5, x0: 0xa43dbecd00b96a90}
    expect: {a1: 0x6c48, a4: 0xc3806a, a7: 0x739ca748, s1: 0xfffffffff7157c07, s4: 0xd6deca, s7: 0xffffffffbaada138, x1: 0x1c0090d0}
  - name: factors of the lengths, 16 and 32 to 32 and 16
    given: {sp: 0xb7c8682f0000853f, a0: 0x7234986f953ebfcb, a2: 0xc20e4eff00bf85c8, a3: 0x99c87d01000000e1, a5: 0xc83aeb3d00c8e743, a6: 0xadeb65130000f11e, ra: 0xe654237300cdf8de, s0: 0x87fb42a100b49a79, s2: 0xf4d2b47d0083191a, s3: 0x62650723bd46d876, s5: 0x6611237dc42b5d38, s6: 0x9ba84f9f000000a6, s8: 0x1fe783a1c237dc0b, x0: 0xbe6683b70000d861}
    expect: {a1: 0x5415a9f5, a4: 0xffffffffa85494c8, a7: 0x39412cda, s1: 0x45282cee, s4: 0xffffffffe8b781fc, s7: 0x341e7250, x1: 0xffffffffb8d3a82b}
  - name: factors of the lengths, 32 and 24 to 32 and 32
    given: {sp: 0x2e7568018fdc1823, a0: 0xe05bdd3100cd1ea1, a2: 0x6f1afa51fc58d738, a3: 0x2e009a51fb591891}
    run: muluw sp, a0, ->a1; muluw a2, a3, ->a4
    expect: {a1: 0xffffffff98464803, a4: 0xfffffffffcf726b8}
  - name: a low half, of zeros to of ones
    given: {sp: 0x1890c3699a7f0000, a0: 0x81d2a24765810000, a2: 0x7147e34da12e9a7f, a3: 0xae6cb9e7260cda81}
    run: muluw sp, a0, ->a1; muluw a2, a3, ->a4
    expect: {a4: -1}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0xfab8853900000000, a1: 0x9dbc50dd00000001, a3: 0x3f450237ffffffff, a5: 0xdf9a3b437fffffff, a7: 0x777d696780000000}
    run: |
      muluw sp, sp, ->a0
      muluw sp, a1, ->a2
      muluw sp, a3, ->a4
      muluw sp, a5, ->a6
      muluw sp, a7, ->ra
      muluw a1, sp, ->s0
      muluw a1, a1, ->s1
      muluw a1, a3, ->s2
      muluw a1, a5, ->s3
      muluw a1, a7, ->s4
      muluw a3, sp, ->s5
      muluw a3, a1, ->s6
      muluw a3, a3, ->s7
      muluw a3, a5, ->s8
      muluw a3, a7, ->x0
      muluw a5, sp, ->x1
    expect: {s1: 1, s2: -1, s3: 0x7fffffff, s4: 0xffffffff80000000, s6: -1, s7: 1, s8: 0xffffffff80000001, x0: 0xffffffff80000000}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xdf9a3b437fffffff, a0: 0x9dbc50dd00000001, a2: 0x3f450237ffffffff, a5: 0x777d696780000000, a7: 0xfab8853900000000}
    run: |
      muluw sp, a0, ->a1
      muluw sp, a2, ->a3
      muluw sp, sp, ->a4
      muluw sp, a5, ->a6
      muluw a5, a7, ->ra
      muluw a5, a0, ->s0
      muluw a5, a2, ->s1
      muluw a5, sp, ->s2
      muluw a5, a5, ->s3
    expect: {a1: 0x7fffffff, a3: 0xffffffff80000001, a4: 1, a6: 0xffffffff80000000, s0: 0xffffffff80000000, s1: 0xffffffff80000000, s2: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x8f54eff763a0bf74, a0: 0xce95050f56d6b005, a2: 0x5caac3afa9294ffa, a4: 0x287f9f5d9c5f408b}
    run: muluw sp, a0, ->a1; muluw sp, a2, ->a3; muluw a4, a0, ->a5; muluw a4, a2, ->a6
    expect: {a1: 0x78bb7d44, a3: 0x23a3c348, a5: 0x306dd2b7, a6: 0x3332ecbe}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: muluw sp, a0, ->a1; muluw a2, a0, ->a3; muluw a4, a4, ->a5; muluw a6, a7, ->ra; muluw s0, a0, ->s1; muluw a0, s0, ->s2; muluw s3, s3, ->s4; muluw s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: -1, ra: 0xffffffff80000000}
