id: PTO-AVS-SCALAR-HL-MUL-PRODUCT-001
summary: "HL.MUL: products, limits"
instruction: HL.MUL
origin: avs fill, with the model's results
run: hl.mul sp, a0, ->a1, a2; hl.mul a3, a4, ->a5, a6; hl.mul a7, ra, ->s0, s1; hl.mul s2, s3, ->s4, s5; hl.mul s6, s7, ->s8, x0
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: -91, a3: -91}
    run: hl.mul a0, a1, ->a2, a3
    expect: {a2: -2, a3: -1}
  - name: left repeats the digit 0 to 6
    given: {a0: 0xbb4ca763f37ee661, a3: 0x1111111111111111, a6: 0x2222222222222222, s0: 0x3333333333333333, s3: 0x4444444444444444, s6: 0x5555555555555555, x0: 0x6666666666666666}
    run: &run1 |
      hl.mul sp, a0, ->a1, a2
      hl.mul a3, a0, ->a4, a5
      hl.mul a6, a0, ->a7, ra
      hl.mul s0, a0, ->s1, s2
      hl.mul s3, a0, ->s4, s5
      hl.mul s6, a0, ->s7, s8
      hl.mul x0, a0, ->x1, x2
    expect: {a4: 0x9e2e16f9562abd71, a5: 0xfb6b82a0436edc28, a7: 0x3c5c2df2ac557ae2, ra: 0xf6d7054086ddb851, s1: 0xda8a44ec02803853, s2: 0xf24287e0ca4c9479, s4: 0x78b85be558aaf5c4, s5: 0xedae0a810dbb70a2, s7: 0x16e672deaed5b335, s8: 0xe9198d21512a4ccb, x1: 0xb51489d8050070a6, x2: 0xe4850fc1949928f3}
  - name: left repeats the digit 7 to 13
    given: {sp: 0x7777777777777777, a0: 0xbb4ca763f37ee661, a3: 0x8888888888888888, a6: 0x9999999999999999, s0: 0xaaaaaaaaaaaaaaaa, s3: 0xbbbbbbbbbbbbbbbb, s6: 0xcccccccccccccccc, x0: 0xdddddddddddddddd}
    run: *run1
    expect: {a1: 0x5342a0d15b2b2e17, a2: 0xdff09261d808051c, a4: 0xf170b7cab155eb88, a5: 0x200f6d9e27f7fae3, a7: 0x8f9ecec40780a8f9, ra: 0x1b7af03e6b66d70c, s1: 0x2dcce5bd5dab666a, s2: 0x16e672deaed5b335, s4: 0xcbfafcb6b3d623db, s5: 0x1251f57ef2448f5d, s7: 0x6a2913b00a00e14c, s8: 0xdbd781f35b36b86, x1: 0x8572aa9602b9ebd, x2: 0x928fabf792247af}
  - name: left repeats the digit 14 to 15
    given: {sp: 0xeeeeeeeeeeeeeeee, a0: 0xbb4ca763f37ee661, a3: -1}
    run: hl.mul sp, a0, ->a1, a2; hl.mul a3, a0, ->a4, a5
    expect: {a1: 0xa68541a2b6565c2e, a2: 0x4947d5fbc9123d7, a4: 0x44b3589c0c81199f}
  - name: right repeats the digit 0 to 6
    given: {sp: 0x44b3589c0c81199f, a3: 0x1111111111111111, a6: 0x2222222222222222, s0: 0x3333333333333333, s3: 0x4444444444444444, s6: 0x5555555555555555, x0: 0x6666666666666666}
    run: &run2 |
      hl.mul sp, a0, ->a1, a2
      hl.mul sp, a3, ->a4, a5
      hl.mul sp, a6, ->a7, ra
      hl.mul sp, s0, ->s1, s2
      hl.mul sp, s3, ->s4, s5
      hl.mul sp, s6, ->s7, s8
      hl.mul sp, x0, ->x1, x2
    expect: {a4: 0x61d1e906a9d5428f, a5: 0x4947d5fbc9123d7, a7: 0xc3a3d20d53aa851e, ra: 0x928fabf792247ae, s1: 0x2575bb13fd7fc7ad, s2: 0xdbd781f35b36b86, s4: 0x8747a41aa7550a3c, s5: 0x1251f57ef2448f5d, s7: 0xe9198d21512a4ccb, s8: 0x16e672deaed5b334, x1: 0x4aeb7627faff8f5a, x2: 0x1b7af03e6b66d70c}
  - name: right repeats the digit 7 to 13
    given: {sp: 0x44b3589c0c81199f, a0: 0x7777777777777777, a3: 0x8888888888888888, a6: 0x9999999999999999, s0: 0xaaaaaaaaaaaaaaaa, s3: 0xbbbbbbbbbbbbbbbb, s6: 0xcccccccccccccccc, x0: 0xdddddddddddddddd}
    run: *run2
    expect: {a1: 0xacbd5f2ea4d4d1e9, a2: 0x200f6d9e27f7fae3, a4: 0xe8f48354eaa1478, a5: 0xdff09261d808051c, a7: 0x7061313bf87f5707, ra: 0xe4850fc1949928f3, s1: 0xd2331a42a2549996, s2: 0xe9198d21512a4cca, s4: 0x340503494c29dc25, s5: 0xedae0a810dbb70a2, s7: 0x95d6ec4ff5ff1eb4, s8: 0xf24287e0ca4c9479, x1: 0xf7a8d5569fd46143, x2: 0xf6d7054086ddb850}
  - name: right repeats the digit 14 to 15
    given: {sp: 0x44b3589c0c81199f, a0: 0xeeeeeeeeeeeeeeee, a3: -1}
    run: hl.mul sp, a0, ->a1, a2; hl.mul sp, a3, ->a4, a5
    expect: {a1: 0x597abe5d49a9a3d2, a2: 0xfb6b82a0436edc28, a4: 0xbb4ca763f37ee661, a5: -1}
  - name: factors of the lengths, 16 and 16 to 32 and 16
    given: {sp: 0xfffc, a0: 0x8ab5, a3: 0x831a, a4: 0xd2b65c38, a7: 0xcb4c, ra: 0xc5ed162a04d5, s2: 0xd3f6, s3: 0xa909d96a5aeead83, s6: 0xe1e3c6ee, s7: 0x9910}
    expect: {a1: 0x8ab2d52c, a5: 0x6be8b7b605b0, s0: 0x9d2dc2f5e64e563c, s4: 0x8da995261a5db4e2, s5: 0xffffffffffffb7ff, s8: 0x870f4020ace0}
  - name: factors of the lengths, 32 and 32 to 48 and 32
    given: {sp: 0x9317226d, a0: 0xd8924a70, a3: 0xa179238b, a4: 0x8f629ba09c50, a7: 0xb0d23b0c, ra: 0xca31c8bab6a7fcb2, s2: 0xcdac0c32b74b, s3: 0xc6da, s6: 0xd9b59c9cf11d, s7: 0xf7fa9c7b}
    expect: {a1: 0x7c6f9302a43c91b0, a5: 0xdd63e709a763cf70, a6: 0x5a70, s0: 0xfa55c460f120de58, s1: 0xffffffffdad60a6d, s4: 0x9fc235f19cf417de, s8: 0x5a89a39853a784ef, x0: 0xd2e3}
  - name: factors of the lengths, 48 and 48 to 64 and 48
    given: {sp: 0xed840722e9ae, a0: 0x96c54b04ac69, a3: 0x8903aafaf050, a4: 0xc46eb4ae2eaa1b46, a7: 0xbc89aca2e9262426, ra: 0xa611, s2: 0xad7af8cc65d396a6, s3: 0xae8693ba, s6: 0x87dabf1593fcf40d, s7: 0xda6ff0811ae1}
    expect: {a1: 0xf6e73dda030ac05e, a2: 0x8be26861, a5: 0xdda9123b2d1625e0, a6: 0xffffe01e64347530, s0: 0xcb161a0036f90a86, s1: 0xffffffffffffd43c, s4: 0xd06940202a20c69c, s5: 0xffffffffc7be33da, s8: 0xb5c7bde4eca8d16d, x0: 0xffff997bbdb1b621}
  - name: factors of the lengths, 64 and 64
    given: {sp: 0x968e738ff3b1d4b5, a0: 0xb37fb31826b17703}
    run: hl.mul sp, a0, ->a1, a2
    expect: {a1: 0x8548a876741aa11f, a2: 0x1f828e24b055f1c2}
  - name: a low half, of zeros to of ones
    given: {sp: 0xf37ee66100000000, a0: 0xc81199f00000000, a3: 0xbb4ca763f37ee661, a4: 0xacdc96fb1433c25f}
    run: hl.mul sp, a0, ->a1, a2; hl.mul a3, a4, ->a5, a6
    expect: {a2: 0xff63a47e43318f3f, a5: -1, a6: 0x164fa66e96d06651}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 1, a5: -1, ra: 0x7fffffffffffffff, s2: 0x8000000000000000}
    run: |
      hl.mul sp, sp, ->a0, a1
      hl.mul sp, a2, ->a3, a4
      hl.mul sp, a5, ->a6, a7
      hl.mul sp, ra, ->s0, s1
      hl.mul sp, s2, ->s3, s4
      hl.mul a2, sp, ->s5, s6
      hl.mul a2, a2, ->s7, s8
      hl.mul a2, a5, ->x0, x1
    expect: {s7: 1, x0: -1, x1: -1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 1, a0: 0x7fffffffffffffff, a3: 0x8000000000000000, a6: -1}
    run: |
      hl.mul sp, a0, ->a1, a2
      hl.mul sp, a3, ->a4, a5
      hl.mul a6, a7, ->ra, s0
      hl.mul a6, sp, ->s1, s2
      hl.mul a6, a6, ->s3, s4
      hl.mul a6, a0, ->s5, s6
      hl.mul a6, a3, ->s7, s8
      hl.mul a0, a7, ->x0, x1
    expect: {a1: 0x7fffffffffffffff, a4: 0x8000000000000000, a5: -1, s1: -1, s2: -1, s3: 1, s5: 0x8000000000000001, s6: -1, s7: 0x8000000000000000}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a0: 1, a3: -1, ra: 0x8000000000000000}
    run: |
      hl.mul sp, a0, ->a1, a2
      hl.mul sp, a3, ->a4, a5
      hl.mul sp, sp, ->a6, a7
      hl.mul sp, ra, ->s0, s1
      hl.mul ra, s2, ->s3, s4
      hl.mul ra, a0, ->s5, s6
      hl.mul ra, a3, ->s7, s8
      hl.mul ra, sp, ->x0, x1
    expect: {a1: 0x7fffffffffffffff, a4: 0x8000000000000001, a5: -1, a6: 1, a7: 0x3fffffffffffffff, s0: 0x8000000000000000, s1: 0xc000000000000000, s5: 0x8000000000000000, s6: -1, s7: 0x8000000000000000, x0: 0x8000000000000000, x1: 0xc000000000000000}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8000000000000000}
    run: hl.mul sp, sp, ->a0, a1
    expect: {a1: 0x4000000000000000}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.mul sp, a0, ->a1, a2
      hl.mul a3, a0, ->a4, a5
      hl.mul a6, a6, ->a7, ra
      hl.mul s0, s1, ->s2, s3
      hl.mul s4, a0, ->s5, s6
      hl.mul a0, s4, ->s7, s8
      hl.mul x0, x0, ->x1, x2
    expect: {a1: 0x7fffffff, a4: 0xffffffff, a7: 0x4000000000000000, s2: 0x80000000, s5: 0x100000000, s7: 0x100000000, x2: 0x4000000000000000}
  - name: where the halves meet, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.mul sp, a0, ->a1, a2
    expect: {}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x677bb9518cb85e25, a0: 0x418c573e4201b53d, a3: 0xbe73a8c1bdfe4ac2, a6: 0x988446ae7347a1da}
    run: hl.mul sp, a0, ->a1, a2; hl.mul sp, a3, ->a4, a5; hl.mul a6, a0, ->a7, ra; hl.mul a6, a3, ->s0, s1
    expect: {a1: 0x7ffc45e0caa397d1, a2: 0x1a7f24fb43f3f3d3, a4: 0x188800cda8a40a0a, a5: 0xe580db04bc0c0c2c, a7: 0x3e7762e0f35ab2f2, ra: 0xe580db04bc0c0c2c, s0: 0x29045670995dab34, s1: 0x1a7f24fb43f3f3d4}
