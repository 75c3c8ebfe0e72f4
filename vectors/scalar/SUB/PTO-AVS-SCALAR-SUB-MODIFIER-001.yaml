id: PTO-AVS-SCALAR-SUB-MODIFIER-001
summary: "SUB: modifiers, limits, carries"
instruction: SUB
origin: avs fill, with the model's results
run: |
  sub sp, a0, ->a1
  sub a2, a3, ->a4
  sub a5, a0, ->a6
  sub a7, a3, ->ra
  sub s0, a0, ->s1
  sub s2, a3, ->s3
  sub s4, a0, ->s5
  sub s6, a3, ->s7
  sub s8, a0, ->x0
  sub x1, a3, ->x2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {sp: 0xb89d43b9975f30c7, a0: 0x28610ebada6e8d1, a4: 0xc3e69fab6f7f698c}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: sub sp, a0.sw, ->a1; sub sp, a0.sw<<19, ->a2; sub sp, a0.sw<<31, ->a3; sub sp, a4.sw, ->a5; sub sp, a4.sw<<19, ->a6; sub sp, a4.sw<<31, ->a7
    expect: {a1: 0xb89d43b9e9b847f6, a2: 0xb89fd68250d730c7, a3: 0xe1c9cf51175f30c7, a5: 0xb89d43b927dfc73b, a6: 0xb899c7be4aff30c7, a7: 0x80dd8ef3975f30c7}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: sub sp, a0.uw, ->a1; sub sp, a0.uw<<10, ->a2; sub sp, a0.uw<<31, ->a3; sub sp, a4.uw, ->a5; sub sp, a4.uw<<10, ->a6; sub sp, a4.uw<<31, ->a7
    expect: {a1: 0xb89d43b8e9b847f6, a2: 0xb89d4102fbbbecc7, a3: 0x61c9cf51175f30c7, a5: 0xb89d43b927dfc73b, a6: 0xb89d41fb99b900c7, a7: 0x80dd8ef3975f30c7}
  - name: ".neg, a negative word by 0 to the smallest"
    given: {s1: 1, s3: -1, s5: 0x7fffffffffffffff, s7: 0x8000000000000000}
    run: |
      sub sp, a0.neg, ->a1
      sub sp, a0.neg<<25, ->a2
      sub sp, a0.neg<<31, ->a3
      sub sp, a4.neg, ->a5
      sub sp, a4.neg<<25, ->a6
      sub sp, a4.neg<<31, ->a7
      sub sp, ra.neg, ->s0
      sub sp, s1.neg, ->s2
      sub sp, s3.neg, ->s4
      sub sp, s5.neg, ->s6
      sub sp, s7.neg, ->s8
    expect: {a1: 0xbb2354a545061998, a2: 0x8ff8918b395f30c7, a3: 0x8f70b822175f30c7, a5: 0x7c83e36506de9a53, a6: 0xf7c428caf5f30c7, a7: 0x705cf87f975f30c7, s0: 0xb89d43b9975f30c7, s2: 0xb89d43b9975f30c8, s4: 0xb89d43b9975f30c6, s6: 0x389d43b9975f30c6, s8: 0x389d43b9975f30c7}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: sub sp, a0, ->a1; sub sp, a0<<30, ->a2; sub sp, a0<<31, ->a3; sub sp, a4, ->a5; sub sp, a4<<30, ->a6; sub sp, a4<<31, ->a7
    expect: {a1: 0xb61732cde9b847f6, a2: 0xcd338985575f30c7, a3: 0xe1c9cf51175f30c7, a5: 0xf4b6a40e27dfc73b, a6: 0xdcbd6956975f30c7, a7: 0xdd8ef3975f30c7}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      sub sp, sp, ->a0
      sub sp, a1, ->a2
      sub sp, a3, ->a4
      sub sp, a5, ->a6
      sub sp, a7, ->ra
      sub a1, sp, ->s0
      sub a1, a1, ->s1
      sub a1, a3, ->s2
      sub a1, a5, ->s3
      sub a1, a7, ->s4
      sub a3, sp, ->s5
      sub a3, a1, ->s6
      sub a3, a3, ->s7
      sub a3, a5, ->s8
      sub a3, a7, ->x0
      sub a5, sp, ->x1
    expect: {a2: -1, a4: 1, a6: 0x8000000000000001, ra: 0x8000000000000000, s0: 1, s2: 2, s3: 0x8000000000000002, s4: 0x8000000000000001, s5: -1, s6: -2, s8: 0x8000000000000000, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: sub sp, a0, ->a1; sub sp, a2, ->a3; sub sp, sp, ->a4; sub sp, a5, ->a6; sub a5, a7, ->ra; sub a5, a0, ->s0; sub a5, a2, ->s1; sub a5, sp, ->s2; sub a5, a5, ->s3
    expect: {a1: 0x7ffffffffffffffe, a3: 0x8000000000000000, a6: -1, ra: 0x8000000000000000, s0: 0x7fffffffffffffff, s1: 0x8000000000000001, s2: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: sub sp, a0, ->a1; sub a2, a0, ->a3; sub a4, a4, ->a5; sub a6, a7, ->ra; sub s0, a0, ->s1; sub a0, s0, ->s2; sub s3, s3, ->s4; sub s5, s3, ->s6
    expect: {a1: 0x7ffffffe, a3: 0xfffffffe, ra: 0xffffffff80000001, s1: 0xffffffff, s2: 0xffffffff00000001, s6: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x50fcbb08d88b1fea, a0: 0x59ddb7603d2fea9f, a2: 0xa622489fc2d01560, a4: 0xaf0344f72774e015}
    run: sub sp, a0, ->a1; sub sp, a2, ->a3; sub a4, a0, ->a5; sub a4, a2, ->a6
    expect: {a1: 0xf71f03a89b5b354b, a3: 0xaada726915bb0a8a, a5: 0x55258d96ea44f576, a6: 0x8e0fc5764a4cab5}
- rule: A carry or a borrow goes as far as it must, and no further
  given: {a0: 0x5555555555555555}
  cases:
  - name: a signed overflow
    given: {a0: 0x8000000000000000, a1: 1, a2: -91}
    run: sub a0, a1, ->a2
    expect: {a2: 0x7fffffffffffffff}
  - name: a borrow that ends at bit 1 to 10
    given: {sp: 0xaaaaaaaaaaaaaaaa, a2: 0xd555555555555556, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaaaaaaaaaac, a7: 0xd55555555555555a, s0: 0xaaaaaaaaaaaaaab4, s2: 0xd55555555555556a, s4: 0xaaaaaaaaaaaaaad4, s6: 0xd5555555555555aa, s8: 0xaaaaaaaaaaaaab54, x1: 0xd5555555555556aa}
    expect: {a1: 0x5555555555555555, a4: 0xaaaaaaaaaaaaaaab, a6: 0x5555555555555557, ra: 0xaaaaaaaaaaaaaaaf, s1: 0x555555555555555f, s3: 0xaaaaaaaaaaaaaabf, s5: 0x555555555555557f, s7: 0xaaaaaaaaaaaaaaff, x0: 0x55555555555555ff, x2: 0xaaaaaaaaaaaaabff}
  - name: a borrow that ends at bit 11 to 20
    given: {sp: 0xaaaaaaaaaaaaad54, a2: 0xd555555555555aaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaaaaaaab554, a7: 0xd555555555556aaa, s0: 0xaaaaaaaaaaaad554, s2: 0xd55555555555aaaa, s4: 0xaaaaaaaaaaab5554, s6: 0xd55555555556aaaa, s8: 0xaaaaaaaaaaad5554, x1: 0xd5555555555aaaaa}
    expect: {a1: 0x55555555555557ff, a4: 0xaaaaaaaaaaaaafff, a6: 0x5555555555555fff, ra: 0xaaaaaaaaaaaabfff, s1: 0x5555555555557fff, s3: 0xaaaaaaaaaaaaffff, s5: 0x555555555555ffff, s7: 0xaaaaaaaaaaabffff, x0: 0x555555555557ffff, x2: 0xaaaaaaaaaaafffff}
  - name: a borrow that ends at bit 21 to 30
    given: {sp: 0xaaaaaaaaaab55554, a2: 0xd5555555556aaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaaaaad55554, a7: 0xd555555555aaaaaa, s0: 0xaaaaaaaaab555554, s2: 0xd555555556aaaaaa, s4: 0xaaaaaaaaad555554, s6: 0xd55555555aaaaaaa, s8: 0xaaaaaaaab5555554, x1: 0xd55555556aaaaaaa}
    expect: {a1: 0x55555555555fffff, a4: 0xaaaaaaaaaabfffff, a6: 0x55555555557fffff, ra: 0xaaaaaaaaaaffffff, s1: 0x5555555555ffffff, s3: 0xaaaaaaaaabffffff, s5: 0x5555555557ffffff, s7: 0xaaaaaaaaafffffff, x0: 0x555555555fffffff, x2: 0xaaaaaaaabfffffff}
  - name: a borrow that ends at bit 31 to 40
    given: {sp: 0xaaaaaaaad5555554, a2: 0xd5555555aaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaaaab55555554, a7: 0xd5555556aaaaaaaa, s0: 0xaaaaaaad55555554, s2: 0xd555555aaaaaaaaa, s4: 0xaaaaaab555555554, s6: 0xd555556aaaaaaaaa, s8: 0xaaaaaad555555554, x1: 0xd55555aaaaaaaaaa}
    expect: {a1: 0x555555557fffffff, a4: 0xaaaaaaaaffffffff, a6: 0x55555555ffffffff, ra: 0xaaaaaaabffffffff, s1: 0x55555557ffffffff, s3: 0xaaaaaaafffffffff, s5: 0x5555555fffffffff, s7: 0xaaaaaabfffffffff, x0: 0x5555557fffffffff, x2: 0xaaaaaaffffffffff}
  - name: a borrow that ends at bit 41 to 50
    given: {sp: 0xaaaaab5555555554, a2: 0xd55556aaaaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaaaaad5555555554, a7: 0xd5555aaaaaaaaaaa, s0: 0xaaaab55555555554, s2: 0xd5556aaaaaaaaaaa, s4: 0xaaaad55555555554, s6: 0xd555aaaaaaaaaaaa, s8: 0xaaab555555555554, x1: 0xd556aaaaaaaaaaaa}
    expect: {a1: 0x555555ffffffffff, a4: 0xaaaaabffffffffff, a6: 0x555557ffffffffff, ra: 0xaaaaafffffffffff, s1: 0x55555fffffffffff, s3: 0xaaaabfffffffffff, s5: 0x55557fffffffffff, s7: 0xaaaaffffffffffff, x0: 0x5555ffffffffffff, x2: 0xaaabffffffffffff}
  - name: a borrow that ends at bit 51 to 60
    given: {sp: 0xaaad555555555554, a2: 0xd55aaaaaaaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xaab5555555555554, a7: 0xd56aaaaaaaaaaaaa, s0: 0xaad5555555555554, s2: 0xd5aaaaaaaaaaaaaa, s4: 0xab55555555555554, s6: 0xd6aaaaaaaaaaaaaa, s8: 0xad55555555555554, x1: 0xdaaaaaaaaaaaaaaa}
    expect: {a1: 0x5557ffffffffffff, a4: 0xaaafffffffffffff, a6: 0x555fffffffffffff, ra: 0xaabfffffffffffff, s1: 0x557fffffffffffff, s3: 0xaaffffffffffffff, s5: 0x55ffffffffffffff, s7: 0xabffffffffffffff, x0: 0x57ffffffffffffff, x2: 0xafffffffffffffff}
  - name: a borrow that ends at bit 61 to 64
    given: {sp: 0xb555555555555554, a2: 0xeaaaaaaaaaaaaaaa, a3: 0x2aaaaaaaaaaaaaab, a5: 0xd555555555555554, a7: 0x2aaaaaaaaaaaaaaa}
    run: sub sp, a0, ->a1; sub a2, a3, ->a4; sub a5, a0, ->a6; sub a7, a3, ->ra
    expect: {a1: 0x5fffffffffffffff, a4: 0xbfffffffffffffff, a6: 0x7fffffffffffffff, ra: -1}
