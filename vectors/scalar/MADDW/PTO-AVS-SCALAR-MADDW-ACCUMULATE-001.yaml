id: PTO-AVS-SCALAR-MADDW-ACCUMULATE-001
summary: "MADDW: products, addends, limits, aliasing"
instruction: MADDW
origin: avs fill, with the model's results
run: maddw a0, a1, a2, ->a3
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  given: {a0: 0x608aecfb9254afcb, a3: 0xb4d37fc111111111}
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a3: -91}
    expect: {a3: -2}
  - name: left repeats the digit 0 to 8
    given: {sp: 0xce339e8900000000, a5: 0x8768a74b22222222, a7: 0xc934356133333333, s0: 0xaae742ff44444444, s2: 0x9cce748755555555, s4: 0x8887d78166666666, s6: 0x9f8a99f377777777, s8: 0x13a61b1588888888}
    run: |
      maddw sp, a0, a1, ->a2
      maddw a3, a0, a1, ->a4
      maddw a5, a0, a1, ->a6
      maddw a7, a0, a1, ->ra
      maddw s0, a0, a1, ->s1
      maddw s2, a0, a1, ->s3
      maddw s4, a0, a1, ->s5
      maddw s6, a0, a1, ->s7
      maddw s8, a0, a1, ->x0
    expect: {a4: 0x7ec7277b, a6: 0xfffffffffd8e4ef6, ra: 0x7c557671, s1: 0xfffffffffb1c9dec, s3: 0x79e3c567, s5: 0xfffffffff8aaece2, s7: 0x7772145d, x0: 0xfffffffff6393bd8}
  - name: left repeats the digit 9 to 15
    given: {sp: 0xfdd1ed799999999, a3: 0x56cbce11aaaaaaaa, a5: 0x693ea603bbbbbbbb, a7: 0x74f60e3bcccccccc, s0: 0x681ae657dddddddd, s2: 0x3350d095eeeeeeee, s4: 0x76d635a9ffffffff}
    run: |
      maddw sp, a0, a1, ->a2
      maddw a3, a0, a1, ->a4
      maddw a5, a0, a1, ->a6
      maddw a7, a0, a1, ->ra
      maddw s0, a0, a1, ->s1
      maddw s2, a0, a1, ->s3
      maddw s4, a0, a1, ->s5
    expect: {a2: 0x75006353, a4: 0xfffffffff3c78ace, a6: 0x728eb249, ra: 0xfffffffff155d9c4, s1: 0x701d013f, s3: 0xffffffffeee428ba, s5: 0x6dab5035}
  - name: right repeats the digit 0 to 8
    given: {sp: 0xa7b43ea36dab5035, a0: 0xce339e8900000000, a5: 0x8768a74b22222222, a7: 0xc934356133333333, s0: 0xaae742ff44444444, s2: 0x9cce748755555555, s4: 0x8887d78166666666, s6: 0x9f8a99f377777777, s8: 0x13a61b1588888888}
    run: |
      maddw sp, a0, a1, ->a2
      maddw sp, a3, a1, ->a4
      maddw sp, a5, a1, ->a6
      maddw sp, a7, a1, ->ra
      maddw sp, s0, a1, ->s1
      maddw sp, s2, a1, ->s3
      maddw sp, s4, a1, ->s5
      maddw sp, s6, a1, ->s7
      maddw sp, s8, a1, ->x0
    expect: {a4: 0xffffffff8138d885, a6: 0x271b10a, ra: 0xffffffff83aa898f, s1: 0x4e36214, s3: 0xffffffff861c3a99, s5: 0x755131e, s7: 0xffffffff888deba3, x0: 0x9c6c428}
  - name: right repeats the digit 9 to 15
    given: {sp: 0xa7b43ea36dab5035, a0: 0xfdd1ed799999999, a3: 0x56cbce11aaaaaaaa, a5: 0x693ea603bbbbbbbb, a7: 0x74f60e3bcccccccc, s0: 0x681ae657dddddddd, s2: 0x3350d095eeeeeeee, s4: 0x76d635a9ffffffff}
    run: |
      maddw sp, a0, a1, ->a2
      maddw sp, a3, a1, ->a4
      maddw sp, a5, a1, ->a6
      maddw sp, a7, a1, ->ra
      maddw sp, s0, a1, ->s1
      maddw sp, s2, a1, ->s3
      maddw sp, s4, a1, ->s5
    expect: {a2: 0xffffffff8aff9cad, a4: 0xc387532, a6: 0xffffffff8d714db7, ra: 0xeaa263c, s1: 0xffffffff8fe2fec1, s3: 0x111bd746, s5: 0xffffffff9254afcb}
  - name: factors of the lengths, 8 and 8 to 16 and 24
    given: {sp: 0xc6ca63fd000000d4, a0: 0x84ec6dc100000093, a3: 0x9aba927d000000e0, a4: 0xba6820d10000d90f, a6: 0xdf083c0b000000c3, a7: 0xb4cfc73500dd527c, s0: 0xcb6b141700000084, s1: 0x7537ea779ec78afc, s3: 0xc6c77be90000ddc1, s4: 0xb359a62900000095, s6: 0xa53e048b0000b295, s7: 0xab7146b10000956f, x0: 0xa2a389810000f267, x1: 0xbdd9cc5900d86581}
    run: &run1 |
      maddw sp, a0, a1, ->a2
      maddw a3, a4, a1, ->a5
      maddw a6, a7, a1, ->ra
      maddw s0, s1, a1, ->s2
      maddw s3, s4, a1, ->s5
      maddw s6, s7, a1, ->s8
      maddw x0, x1, a1, ->x2
    expect: {a2: 0x79bc, a5: 0xbded20, ra: 0xffffffffa895d474, s2: 0xffffffffdee3a9f0, s5: 0x811155, s8: 0x683e279b, x2: 0xffffffffe704c8e7}
  - name: factors of the lengths, 16 and 32 to 32 and 16
    given: {sp: 0xfa20790f0000943d, a0: 0x66d78d3bc597c527, a3: 0xfa614bc300f969dd, a4: 0xc9d9d06d000000dc, a6: 0x878bf8bd0097a1a4, a7: 0xa7755e490000ed4c, s0: 0x909135c100fd1579, s1: 0xe066143100db9070, s3: 0xce9c6269009d25a7, s4: 0x256d6175ce7ff47c, s6: 0x765ab7a5ff846588, s7: 0xaec0717d000000f7, x0: 0x2700b84f8f2b3c5d, x1: 0x8b2d72190000ac0a}
    run: *run1
    expect: {a2: 0xffffffffd324864b, a5: 0xffffffffd656f9ec, ra: 0xffffffff8da8d0b0, s2: 0x295074f0, s5: 0x23da68e4, s8: 0xffffffff88bdf638, x2: 0xffffffffa43ed7a2}
  - name: factors of the lengths, 32 and 24 to 32 and 32
    given: {sp: 0x53e76065918a5b13, a0: 0x8a7ede3300a291ce, a3: 0x4645aea7a711c639, a4: 0x5de50ba7cd2c67b6}
    run: maddw sp, a0, a1, ->a2; maddw a3, a4, a1, ->a5
    expect: {a2: 0x1cf10c4a, a5: 0xffffffffa42fdb86}
  - name: a low half, of zeros to of ones
    given: {sp: 0x61aa0081afcb0000, a0: 0xb7c9ba2150350000, a3: 0x608aecfb9254afcb, a4: 0x9f52ad0d1709821d}
    run: maddw sp, a0, a1, ->a2; maddw a3, a4, a1, ->a5
    expect: {a5: -1}
- rule: SrcD is signed, and its carry goes on into the high half
  cases:
  - name: a carry that ends at bit 1 to 9
    given: {sp: 0x541e287b9ccfafef, a0: 0xad90e3116ff38afb, a1: 0xef3a1f0d55555555, a3: 0xb564209afc1b6e7, a4: 0xd475def52aaaaaab, a6: 0xfd7aa93b0fa8ccdd, ra: 0x7b89e09bef2c3aab, s1: 0x3b4935a58e7dd465, s3: 0x34f73c21ecd649bb, s5: 0x7f968f1989d1f285, s7: 0x6ea880e3e37e85fb, x0: 0x823e0fdb77226b05}
    run: &run2 |
      maddw sp, a0, a1, ->a2
      maddw sp, a3, a4, ->a5
      maddw sp, a6, a1, ->a7
      maddw sp, ra, a4, ->s0
      maddw sp, s1, a1, ->s2
      maddw sp, s3, a4, ->s4
      maddw sp, s5, a1, ->s6
      maddw sp, s7, a4, ->s8
      maddw sp, x0, a1, ->x1
    expect: {a2: 0xffffffffaaaaaaaa, a5: 0x55555554, a7: 0xffffffffaaaaaaa8, s0: 0x55555550, s2: 0xffffffffaaaaaaa0, s4: 0x55555540, s6: 0xffffffffaaaaaa80, s8: 0x55555500, x1: 0xffffffffaaaaaa00}
  - name: a carry that ends at bit 10 to 18
    given: {sp: 0x541e287b9ccfafef, a0: 0x7bf6c575be1f76fb, a1: 0xd475def52aaaaaab, a3: 0xa31098b12c644d05, a4: 0xef3a1f0d55555555, a6: 0xb57aa6d728a33afb, ra: 0x87129259016bd505, s1: 0x1e8cd169d2b24afb, s3: 0xc14b58e95589f505, s5: 0x81b756877aee8afb, s7: 0x7e108a7fa6027505, x0: 0xfffa5df91bdf8afb}
    run: *run2
    expect: {a2: 0x55555400, a5: 0xffffffffaaaaa800, a7: 0x55555000, s0: 0xffffffffaaaaa000, s2: 0x55554000, s4: 0xffffffffaaaa8000, s6: 0x55550000, s8: 0xffffffffaaaa0000, x1: 0x55540000}
  - name: a carry that ends at bit 19 to 27
    given: {sp: 0x541e287b9ccfafef, a0: 0x4aefca05e7e47505, a1: 0xef3a1f0d55555555, a3: 0xf4b21539fa38afb, a4: 0xd475def52aaaaaab, a6: 0x6e3c8593ef6c7505, ra: 0x18d11ecfaeb38afb, s1: 0xf1f049990d8c7505, s3: 0x340bfe57eaf38afb, s5: 0x53f43d13860c7505, s7: 0x51ad2457dbf38afb, x0: 0xee67d653680c7505}
    run: *run2
    expect: {a2: 0xffffffffaaa80000, a5: 0x55500000, a7: 0xffffffffaaa00000, s0: 0x55400000, s2: 0xffffffffaa800000, s4: 0x55000000, s6: 0xffffffffaa000000, s8: 0x54000000, x1: 0xffffffffa8000000}
  - name: a carry that ends at bit 28 to 32
    given: {sp: 0x541e287b9ccfafef, a0: 0x486ae9d9ff38afb, a1: 0xd475def52aaaaaab, a3: 0x68375a5df00c7505, a4: 0xef3a1f0d55555555, a6: 0x4ecdc723aff38afb, ra: 0xe8d5b0c1100c7505, s1: 0x19be2defeff38afb}
    run: maddw sp, a0, a1, ->a2; maddw sp, a3, a4, ->a5; maddw sp, a6, a1, ->a7; maddw sp, ra, a4, ->s0; maddw sp, s1, a1, ->s2
    expect: {a2: 0x50000000, a5: 0xffffffffa0000000, a7: 0x40000000, s0: 0xffffffff80000000}
  - name: the limits, 0 and 0 to -1 and 1
    given: {sp: 0x5a0962939ccfafef, a0: 0xca00bd5b00000000, a2: 0xf7d761d500000001, a4: 0x9032e9ffffffff, a6: 0x82509a0b7fffffff, ra: 0x41392be180000000, s1: 0x129270bdb0255f0f, s7: 0xf70d5b094fdaa0f1}
    run: |
      maddw sp, a0, a0, ->a1
      maddw sp, a0, a2, ->a3
      maddw sp, a0, a4, ->a5
      maddw sp, a0, a6, ->a7
      maddw sp, a0, ra, ->s0
      maddw sp, s1, a0, ->s2
      maddw sp, s1, a2, ->s3
      maddw sp, s1, a4, ->s4
      maddw sp, s1, a6, ->s5
      maddw sp, s1, ra, ->s6
      maddw sp, s7, a0, ->s8
      maddw sp, s7, a2, ->x0
    expect: {a3: 1, a5: -1, a7: 0x7fffffff, s0: 0xffffffff80000000, s2: 1, s3: 2, s5: 0xffffffff80000000, s6: 0xffffffff80000001, s8: -1}
  - name: the limits, -1 and -1 to the smallest and -1
    given: {sp: 0x5a0962939ccfafef, a0: 0xf70d5b094fdaa0f1, a1: 0x9032e9ffffffff, a3: 0x82509a0b7fffffff, a5: 0x41392be180000000, a7: 0x32ae2b0fcfdaa0f1, ra: 0xca00bd5b00000000, s1: 0xf7d761d500000001, s6: 0x5db9f6f80000000}
    run: |
      maddw sp, a0, a1, ->a2
      maddw sp, a0, a3, ->a4
      maddw sp, a0, a5, ->a6
      maddw sp, a7, ra, ->s0
      maddw sp, a7, s1, ->s2
      maddw sp, a7, a1, ->s3
      maddw sp, a7, a3, ->s4
      maddw sp, a7, a5, ->s5
      maddw sp, s6, ra, ->s7
      maddw sp, s6, s1, ->s8
      maddw sp, s6, a1, ->x0
    expect: {a2: -2, a4: 0x7ffffffe, a6: 0x7fffffff, s0: 0x7fffffff, s2: 0xffffffff80000000, s3: 0x7ffffffe, s4: -2, s5: -1, s7: 0xffffffff80000000, s8: 0xffffffff80000001, x0: 0x7fffffff}
  - name: the limits, the smallest and the largest to the smallest and the smallest
    given: {sp: 0x5a0962939ccfafef, a0: 0x5db9f6f80000000, a1: 0x82509a0b7fffffff, a3: 0x41392be180000000}
    run: maddw sp, a0, a1, ->a2; maddw sp, a0, a3, ->a4
    expect: {a2: -1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5a0962939ccfafef, a0: 0x1b589c61c7101b1d, a1: 0xaabcd429515e8440, a3: 0x3c2a2c39aea17bbf, a5: 0x64a08dd188ca85d4}
    run: maddw sp, a0, a1, ->a2; maddw sp, a0, a3, ->a4; maddw sp, a5, a1, ->a6; maddw sp, a5, a3, ->a7
    expect: {a2: 0xffffffffc463a753, a4: 0x21a69ed2, a6: 0xffffffffde59612c, a7: 0x3b9c58ab}
  - name: a borrow from the high half
    given: {a0: 0x10000, a1: 0x10000, a2: -1, a3: -91}
    expect: {a3: -1}
  - name: a carry into the high half
    given: {a0: 3, a1: 0x3fffffff, a2: 0x7fffffff, a3: -91}
    expect: {a3: 0x3ffffffc}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to -1 and the largest
    given: {sp: 0xaf2b25a300000000, a2: 0xe0520e9f00000001, a4: 0x5df38d2bffffffff, a6: 0xd711c43f7fffffff, ra: 0x726d9a0f80000000}
    run: |
      maddw sp, sp, a0, ->a1
      maddw sp, a2, a0, ->a3
      maddw sp, a4, a0, ->a5
      maddw sp, a6, a0, ->a7
      maddw sp, ra, a0, ->s0
      maddw a2, sp, a0, ->s1
      maddw a2, a2, a0, ->s2
      maddw a2, a4, a0, ->s3
      maddw a2, a6, a0, ->s4
      maddw a2, ra, a0, ->s5
      maddw a4, sp, a0, ->s6
      maddw a4, a2, a0, ->s7
      maddw a4, a4, a0, ->s8
      maddw a4, a6, a0, ->x0
    expect: {s2: 1, s3: -1, s4: 0x7fffffff, s5: 0xffffffff80000000, s7: -1, s8: 1, x0: 0xffffffff80000001}
  - name: the limits, -1 and the smallest to the smallest and the smallest
    given: {sp: 0x5df38d2bffffffff, a0: 0x726d9a0f80000000, a3: 0xd711c43f7fffffff, a4: 0xaf2b25a300000000, a6: 0xe0520e9f00000001}
    run: |
      maddw sp, a0, a1, ->a2
      maddw a3, a4, a1, ->a5
      maddw a3, a6, a1, ->a7
      maddw a3, sp, a1, ->ra
      maddw a3, a3, a1, ->s0
      maddw a3, a0, a1, ->s1
      maddw a0, a4, a1, ->s2
      maddw a0, a6, a1, ->s3
      maddw a0, sp, a1, ->s4
      maddw a0, a3, a1, ->s5
      maddw a0, a0, a1, ->s6
    expect: {a2: 0xffffffff80000000, a7: 0x7fffffff, ra: 0xffffffff80000001, s0: 1, s1: 0xffffffff80000000, s3: 0xffffffff80000000, s4: 0xffffffff80000000, s5: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement, for limits
    given: {sp: 0xe297b3b944432f91, a0: 0xb93ef68d7a00a402, a3: 0x525b17ef85ff5bfd, a5: 0x7e518b07bbbcd06e}
    run: maddw sp, a0, a1, ->a2; maddw sp, a3, a1, ->a4; maddw a5, a0, a1, ->a6; maddw a5, a3, a1, ->a7
    expect: {a2: 0xffffffffacff4322, a4: 0xebd8d4d, a6: 0xffffffffd90018dc, a7: 0x6b4316b6}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a5: 0x80000000, a7: 0xffffffff80000000, ra: -1, s1: 0x100000000, s4: 0x8000000000000000}
    run: |
      maddw sp, a0, a1, ->a2
      maddw a3, a0, a1, ->a4
      maddw a5, a5, a1, ->a6
      maddw a7, ra, a1, ->s0
      maddw s1, a0, a1, ->s2
      maddw a0, s1, a1, ->s3
      maddw s4, s4, a1, ->s5
      maddw a1, s4, a1, ->s6
    expect: {a2: 0x7fffffff, a4: -1, s0: 0xffffffff80000000}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xf2a0ac8d7778bb89, a1: 0xc5e47377672b757e, x3: 0x55a46f1d6556a730}
    run: maddw x3, a0, a1, ->x3
    expect: {x3: 0xffffffff9d2afe2e}
  - name: RegDst is SrcR
    given: {a0: 0x3b33e312d0aead27, a1: 0x532aad71d30de4a0, x3: 0x38033ff4ca6a7589}
    run: maddw a0, x3, a1, ->x3
    expect: {x3: 0xffffffffcdd1617f}
  - name: RegDst is SrcD
    given: {a0: 0x1558a01a74d174af, a1: 0x3bc4abad26e0aaf9, x3: 0xdce68d884735da45}
    run: maddw a0, a1, x3, ->x3
    expect: {x3: 0x118c8e7c}
  - name: one register in every source
    given: {a0: -91, x3: 0x9dbab2865c2d0045}
    run: maddw x3, x3, x3, ->a0
    expect: {a0: 0xc6f12de}
