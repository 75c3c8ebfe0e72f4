id: AVS-PROGRAM-READ-AFTER-WRITE-005
summary: "PROGRAM: after narrow results, double pushes, fusible pairs"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: -91, a1: 0x400}
cases:
- rule: A narrow result is already extended when the next instructions use it
  given: {a2: 3, a5: 0x440}
  cases:
  - name: a word sum as a sum's left, at 1 to 2
    given: {a1: 0xb0870b17, a4: -91, a5: 0xb0cfe7bb}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; add a0, a2, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb0870b1a, a3: 0xffffffffb0870b1d, a4: 0xffffffffb0cfe7be, a6: 0xffffffffb0cfe7c1, x3: 1}
  - name: a word sum as a sum's right, at 1 to 2
    given: {a1: 0xb8eeef27, a4: -91, a5: 0xa3e0be6e}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; sub a2, a0, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb8eeef2a, a3: 0x471110d9, a4: 0xffffffffa3e0be71, a6: 0x5c1f4192, x3: 1}
  - name: a word sum as a shifted value, at 1 to 2
    given: {a1: 0xb0b1ef1b, a4: -91, a5: 0xbbd2935f}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; sll a0, a2, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb0b1ef1e, a3: 0xfffffffd858f78f0, a4: 0xffffffffbbd29362, a6: 0xfffffffdde949b10, x3: 1}
  - name: a word sum as a bit field's source, at 1 to 2
    given: {a1: 0xbe44c760, a4: -91, a5: 0xb61b8ebd}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; bxu a0, 0, 63, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbe44c763, a3: 0x7fffffffbe44c763, a4: 0xffffffffb61b8ec0, a6: 0x7fffffffb61b8ec0, x3: 1}
  - name: a word sum as a true choice, at 1 to 2
    given: {a1: 0xbd9b80bd, a4: -91, a5: 0xb8ad5796}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; csel a2, a0, zero, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbd9b80c0, a3: 0xffffffffbd9b80c0, a4: 0xffffffffb8ad5799, a6: 0xffffffffb8ad5799, x3: 1}
  - name: a word sum as a false choice, at 1 to 2
    given: {a1: 0xbdc0f7bd, a4: -91, a5: 0xb877ba14}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; csel zero, a2, a0, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbdc0f7c0, a3: 0xffffffffbdc0f7c0, a4: 0xffffffffb877ba17, a6: 0xffffffffb877ba17, x3: 1}
  - name: a word sum as a comparison's left, at 1 to 2
    given: {a1: 0xbca55c81, a3: 0xffffffffbca55c84, a5: -91, a6: 0xad5bf2da, a7: 0xffffffffad5bf2dd}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; cmp.eq a0, a3, ->a4; addw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xffffffffbca55c84, a4: 1, a5: 0xffffffffad5bf2dd, s0: 1, x3: 1}
  - name: a word sum as a comparison's right, at 1 to 2
    given: {a1: 0xbcdeffeb, a3: 0xffffffffbcdeffee, a5: -91, a6: 0xb9195440, a7: 0xffffffffb9195443}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; cmp.eq a3, a0, ->a4; addw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xffffffffbcdeffee, a4: 1, a5: 0xffffffffb9195443, s0: 1, x3: 1}
  - name: a word sum as a multiplicand, at 1 to 2
    given: {a1: 0xb2ecd890, a4: -91, a5: 0xbc46cb74}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; mul a0, a2, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb2ecd893, a3: 0xffffffff18c689b9, a4: 0xffffffffbc46cb77, a6: 0xffffffff34d46265, x3: 1}
  - name: a word sum as a multiplier, at 1 to 2
    given: {a1: 0xa1cf826b, a4: -91, a5: 0xb780658c}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; mul a2, a0, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa1cf826e, a3: 0xfffffffee56e874a, a4: 0xffffffffb780658f, a6: 0xffffffff268130ad, x3: 1}
  - name: a word sum as an addend, at 1 to 2
    given: {a1: 0xbaadf166, a4: -91, a5: 0xacde437f}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; madd a2, a2, a0, ->a3; addw a5, a2, ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbaadf169, a3: 0xffffffffbaadf172, a4: 0xffffffffacde4382, a6: 0xffffffffacde438b, x3: 1}
  - name: a word sum as a dividend, at 1 to 2
    given: {a1: 0xb946d8e6, a3: 0xfff1, a5: -91, a6: 0xb82c70dc}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; rem a0, a3, ->a4; addw a6, a2, ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xffffffffb946d8e9, a4: 0xffffffffffffb3d6, a5: 0xffffffffb82c70df, a7: 0xffffffffffff3b46, x3: 1}
  - name: a word sum as a divisor, at 1 to 2
    given: {a1: 0xaf168564, a3: 0x800000000000004d, a5: -91, a6: 0xb9429abb}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; div a3, a0, ->a4; addw a6, a2, ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xffffffffaf168567, a4: 0x194fba99b, a5: 0xffffffffb9429abe, a7: 0x1cf37f319, x3: 1}
  - name: a word sum as a store's data, at 1 to 2
    given: {a1: 0xae0032ba, a3: 0x400, a4: -91, a5: 0xa5d3f176, a6: 0x440}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; sdi a0, [a3, 0]; addw a5, a2, ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffae0032bd, a4: 0xffffffffa5d3f179, x3: 1, memory: {0x400: bd3200aeffffffff, 0x440: 79f1d3a5ffffffff}}
  - name: a word sum as a pair's second data, at 1 to 2
    given: {a1: 0xa9db42ff, a3: 0x400, a4: -91, a5: 0xb0804345, a6: 0x440}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; hl.sdip a2, a0, [a3, 0]; addw a5, a2, ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffa9db4302, a4: 0xffffffffb0804348, x3: 1, memory: {0x400: 0300000000000000 0243dba9ffffffff, 0x440: 0300000000000000 484380b0ffffffff}}
  - name: a word sum as an atomic's operand, at 1 to 2
    given: {a1: 0xb234fdc0, a3: 0x400, a4: -91, a5: 0xaeb69366, a6: 0x440}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; sd.add [a3], a0; addw a5, a2, ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0xffffffffb234fdc3, a4: 0xffffffffaeb69369, x3: 1, memory: {0x400: c3fd34b2ffffffff, 0x440: 6993b6aeffffffff}}
  - name: a word sum as a CAS's new value, at 1 to 2
    given: {a1: 0xa72376e7, a3: 0x400, a4: -91, a5: 0xb047d411, a6: 0x440}
    run: C.BSTART.STD FALL; addw a1, a2, ->a0; casd [a3], zero, a0, ->zero; addw a5, a2, ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0xffffffffa72376ea, a4: 0xffffffffb047d414, x3: 1, memory: {0x400: ea7623a7ffffffff, 0x440: 14d447b0ffffffff}}
  - name: a word sum as a condition's left, at 1 to 2
    given: {a1: 0xb2033e3d, a3: 0xffffffffb2033e40, a4: -91, a5: 0xb118fe9b, a6: 0xffffffffb118fe9e}
    run: C.BSTART COND, 128; addw a1, a2, ->a0; setc.ne a0, a3; C.BSTOP; C.BSTART COND, 128; addw a5, a2, ->a4; addi x3, 1, ->x3; setc.eq a4, a6; C.BSTOP
    expect: {tpc: 0x20c, a0: 0xffffffffb2033e40, a4: 0xffffffffb118fe9e, x3: 1}
  - name: a word sum as a condition's right, at 1 to 2
    given: {a1: 0xa88301ad, a3: 0xffffffffa88301b0, a4: -91, a5: 0xba544230, a6: 0xffffffffba544233}
    run: C.BSTART COND, 128; addw a1, a2, ->a0; setc.ne a3, a0; C.BSTOP; C.BSTART COND, 128; addw a5, a2, ->a4; addi x3, 1, ->x3; setc.eq a6, a4; C.BSTOP
    expect: {tpc: 0x20c, a0: 0xffffffffa88301b0, a4: 0xffffffffba544233, x3: 1}
  - name: a word sum as a system register's value, at 1 to 2
    given: {a1: 0xbd6021d7, a4: -91, a5: 0xbae60f38}
    run: |
      C.BSTART.SYS FALL
      addw a1, a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      addw a5, a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xffffffffbd6021da, a3: 0xffffffffbd6021da, a4: 0xffffffffbae60f3b, a6: 0xffffffffbae60f3b, x3: 1}
  - name: a word shift as a sum's left, at 1 to 2
    given: {a1: 0xafa2ae48, a4: -91, a5: 0xa8050200}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; add a0, a2, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff5f455c9, a3: 0xfffffffff5f455cc, a4: 0xfffffffff500a040, a6: 0xfffffffff500a043, x3: 1}
  - name: a word shift as a sum's right, at 1 to 2
    given: {a1: 0xb56edce8, a4: -91, a5: 0xa697c5c0}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; sub a2, a0, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff6addb9d, a3: 0x9522466, a4: 0xfffffffff4d2f8b8, a6: 0xb2d074b, x3: 1}
  - name: a word shift as a shifted value, at 1 to 2
    given: {a1: 0xaed7ee98, a4: -91, a5: 0xabd9b718}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; sll a0, a2, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff5dafdd3, a3: 0xffffffffaed7ee98, a4: 0xfffffffff57b36e3, a6: 0xffffffffabd9b718, x3: 1}
  - name: a word shift as a bit field's source, at 1 to 2
    given: {a1: 0xacc25198, a4: -91, a5: 0xa69af228}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; bxu a0, 0, 63, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff5984a33, a3: 0x7ffffffff5984a33, a4: 0xfffffffff4d35e45, a6: 0x7ffffffff4d35e45, x3: 1}
  - name: a word shift as a true choice, at 1 to 2
    given: {a1: 0xbdaecf78, a4: -91, a5: 0xb11f8478}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; csel a2, a0, zero, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff7b5d9ef, a3: 0xfffffffff7b5d9ef, a4: 0xfffffffff623f08f, a6: 0xfffffffff623f08f, x3: 1}
  - name: a word shift as a false choice, at 1 to 2
    given: {a1: 0xa512f0d0, a4: -91, a5: 0xb50e7338}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; csel zero, a2, a0, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff4a25e1a, a3: 0xfffffffff4a25e1a, a4: 0xfffffffff6a1ce67, a6: 0xfffffffff6a1ce67, x3: 1}
  - name: a word shift as a comparison's left, at 1 to 2
    given: {a1: 0xacb7b818, a3: 0xfffffffff596f703, a5: -91, a6: 0xb3d7b670, a7: 0xfffffffff67af6ce}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; cmp.eq a0, a3, ->a4; sraw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xfffffffff596f703, a4: 1, a5: 0xfffffffff67af6ce, s0: 1, x3: 1}
  - name: a word shift as a comparison's right, at 1 to 2
    given: {a1: 0xad039e50, a3: 0xfffffffff5a073ca, a5: -91, a6: 0xb18fb3d0, a7: 0xfffffffff631f67a}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; cmp.eq a3, a0, ->a4; sraw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xfffffffff5a073ca, a4: 1, a5: 0xfffffffff631f67a, s0: 1, x3: 1}
  - name: a word shift as a multiplicand, at 1 to 2
    given: {a1: 0xbd449420, a4: -91, a5: 0xaeb4f0c8}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; mul a0, a2, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff7a89284, a3: 0xffffffffe6f9b78c, a4: 0xfffffffff5d69e19, a6: 0xffffffffe183da4b, x3: 1}
  - name: a word shift as a multiplier, at 1 to 2
    given: {a1: 0xa68bdcf8, a4: -91, a5: 0xa05ae900}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; mul a2, a0, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff4d17b9f, a3: 0xffffffffde7472dd, a4: 0xfffffffff40b5d20, a6: 0xffffffffdc221760, x3: 1}
  - name: a word shift as an addend, at 1 to 2
    given: {a1: 0xb62a38e0, a4: -91, a5: 0xbad16e18}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; madd a2, a2, a0, ->a3; sraw a5, a2, ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xfffffffff6c5471c, a3: 0xfffffffff6c54725, a4: 0xfffffffff75a2dc3, a6: 0xfffffffff75a2dcc, x3: 1}
  - name: a word shift as a dividend, at 1 to 2
    given: {a1: 0xaffe15c0, a3: 0xfff1, a5: -91, a6: 0xac1f7d30}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; rem a0, a3, ->a4; sraw a6, a2, ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xfffffffff5ffc2b8, a4: 0xffffffffffff2cb8, a5: 0xfffffffff583efa6, a7: 0xffffffffffff5262, x3: 1}
  - name: a word shift as a divisor, at 1 to 2
    given: {a1: 0xadc14db8, a3: 0x800000000000004d, a5: -91, a6: 0xb8bd19e0}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; div a3, a0, ->a4; sraw a6, a2, ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xfffffffff5b829b7, a4: 0xc735bc1c4, a5: 0xfffffffff717a33c, a7: 0xe5ea11f2c, x3: 1}
  - name: a word shift as a store's data, at 1 to 2
    given: {a1: 0xbf1ea428, a3: 0x400, a4: -91, a5: 0xbba154f0, a6: 0x440}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; sdi a0, [a3, 0]; sraw a5, a2, ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xfffffffff7e3d485, a4: 0xfffffffff7742a9e, x3: 1, memory: {0x400: 85d4e3f7ffffffff, 0x440: 9e2a74f7ffffffff}}
  - name: a word shift as a pair's second data, at 1 to 2
    given: {a1: 0xb9db6828, a3: 0x400, a4: -91, a5: 0xb55d76a0, a6: 0x440}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; hl.sdip a2, a0, [a3, 0]; sraw a5, a2, ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xfffffffff73b6d05, a4: 0xfffffffff6abaed4, x3: 1, memory: {0x400: 0300000000000000 056d3bf7ffffffff, 0x440: 0300000000000000 d4aeabf6ffffffff}}
  - name: a word shift as an atomic's operand, at 1 to 2
    given: {a1: 0xb05fcd20, a3: 0x400, a4: -91, a5: 0xbf794850, a6: 0x440}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; sd.add [a3], a0; sraw a5, a2, ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0xfffffffff60bf9a4, a4: 0xfffffffff7ef290a, x3: 1, memory: {0x400: a4f90bf6ffffffff, 0x440: 0a29eff7ffffffff}}
  - name: a word shift as a CAS's new value, at 1 to 2
    given: {a1: 0xaae335e0, a3: 0x400, a4: -91, a5: 0xb4b0a4a0, a6: 0x440}
    run: C.BSTART.STD FALL; sraw a1, a2, ->a0; casd [a3], zero, a0, ->zero; sraw a5, a2, ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0xfffffffff55c66bc, a4: 0xfffffffff6961494, x3: 1, memory: {0x400: bc665cf5ffffffff, 0x440: 941496f6ffffffff}}
  - name: a word shift as a condition's left, at 1 to 2
    given: {a1: 0xa42e6340, a3: 0xfffffffff485cc68, a4: -91, a5: 0xa145a108, a6: 0xfffffffff428b421}
    run: C.BSTART COND, 128; sraw a1, a2, ->a0; setc.eq a0, a3; C.BSTOP; C.BSTART COND, 128; sraw a5, a2, ->a4; addi x3, 1, ->x3; setc.eq a4, a6; C.BSTOP
    expect: {tpc: 0x300, a0: 0xfffffffff485cc68, a4: 0xfffffffff428b421, x3: 1}
  - name: a word shift as a condition's right, at 1 to 2
    given: {a1: 0xb58b3598, a3: 0xfffffffff6b166b3, a4: -91, a5: 0xae686b60, a6: 0xfffffffff5cd0d6c}
    run: C.BSTART COND, 128; sraw a1, a2, ->a0; setc.ne a3, a0; C.BSTOP; C.BSTART COND, 128; sraw a5, a2, ->a4; addi x3, 1, ->x3; setc.eq a6, a4; C.BSTOP
    expect: {tpc: 0x20c, a0: 0xfffffffff6b166b3, a4: 0xfffffffff5cd0d6c, x3: 1}
  - name: a word shift as a system register's value, at 1 to 2
    given: {a1: 0xa99f3b48, a4: -91, a5: 0xb070c808}
    run: |
      C.BSTART.SYS FALL
      sraw a1, a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      sraw a5, a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xfffffffff533e769, a3: 0xfffffffff533e769, a4: 0xfffffffff60e1901, a6: 0xfffffffff60e1901, x3: 1}
  - name: a word product as a sum's left, at 1 to 2
    given: {a1: 0xea709e74, a4: -91, a5: 0x8db606e2}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; add a0, a2, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbf51db5c, a3: 0xffffffffbf51db5f, a4: 0xffffffffa92214a6, a6: 0xffffffffa92214a9, x3: 1}
  - name: a word product as a sum's right, at 1 to 2
    given: {a1: 0x8fe7f409, a4: -91, a5: 0x3cd8fa04}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; sub a2, a0, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffafb7dc1b, a3: 0x504823e8, a4: 0xffffffffb68aee0c, a6: 0x497511f7, x3: 1}
  - name: a word product as a shifted value, at 1 to 2
    given: {a1: 0x3dfca586, a4: -91, a5: 0x3c12d1ab}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; sll a0, a2, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb9f5f092, a3: 0xfffffffdcfaf8490, a4: 0xffffffffb4387501, a6: 0xfffffffda1c3a808, x3: 1}
  - name: a word product as a bit field's source, at 1 to 2
    given: {a1: 0x95173478, a4: -91, a5: 0xe1f1f798}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; bxu a0, 0, 63, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbf459d68, a3: 0x7fffffffbf459d68, a4: 0xffffffffa5d5e6c8, a6: 0x7fffffffa5d5e6c8, x3: 1}
  - name: a word product as a true choice, at 1 to 2
    given: {a1: 0x365d78ad, a4: -91, a5: 0x3b0b86b7}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; csel a2, a0, zero, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa3186a07, a3: 0xffffffffa3186a07, a4: 0xffffffffb1229425, a6: 0xffffffffb1229425, x3: 1}
  - name: a word product as a false choice, at 1 to 2
    given: {a1: 0x93d6ef3b, a4: -91, a5: 0xe29f5ac7}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; csel zero, a2, a0, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbb84cdb1, a3: 0xffffffffbb84cdb1, a4: 0xffffffffa7de1055, a6: 0xffffffffa7de1055, x3: 1}
  - name: a word product as a comparison's left, at 1 to 2
    given: {a1: 0x3585c47d, a3: 0xffffffffa0914d77, a5: -91, a6: 0xe7391d29, a7: 0xffffffffb5ab577b}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; cmp.eq a0, a3, ->a4; mulw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xffffffffa0914d77, a4: 1, a5: 0xffffffffb5ab577b, s0: 1, x3: 1}
  - name: a word product as a comparison's right, at 1 to 2
    given: {a1: 0xe52955df, a3: 0xffffffffaf7c019d, a5: -91, a6: 0x93beb840, a7: 0xffffffffbb3c28c0}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; cmp.eq a3, a0, ->a4; mulw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xffffffffaf7c019d, a4: 1, a5: 0xffffffffbb3c28c0, s0: 1, x3: 1}
  - name: a word product as a multiplicand, at 1 to 2
    given: {a1: 0xe6b9854d, a4: -91, a5: 0x90107a48}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; mul a0, a2, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb42c8fe7, a3: 0xffffffff1c85afb5, a4: 0xffffffffb0316ed8, a6: 0xffffffff10944c88, x3: 1}
  - name: a word product as a multiplier, at 1 to 2
    given: {a1: 0x3e13f3d3, a4: -91, a5: 0x39469b9f}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; mul a2, a0, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffba3bdb79, a3: 0xffffffff2eb3926b, a4: 0xffffffffabd3d2dd, a6: 0xffffffff037b7897, x3: 1}
  - name: a word product as an addend, at 1 to 2
    given: {a1: 0xe6b0dc59, a4: -91, a5: 0x39793a47}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; madd a2, a2, a0, ->a3; mulw a5, a2, ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb412950b, a3: 0xffffffffb4129514, a4: 0xffffffffac6baed5, a6: 0xffffffffac6baede, x3: 1}
  - name: a word product as a dividend, at 1 to 2
    given: {a1: 0xe1dada2d, a3: 0xfff1, a5: -91, a6: 0x8c43a0ca}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; rem a0, a3, ->a4; mulw a6, a2, ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xffffffffa5908e87, a4: 0xffffffffffff41bb, a5: 0xffffffffa4cae25e, a7: 0xffffffffffff89f8, x3: 1}
  - name: a word product as a divisor, at 1 to 2
    given: {a1: 0xe7951c57, a3: 0x800000000000004d, a5: -91, a6: 0xe682ace3}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; div a3, a0, ->a4; mulw a6, a2, ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xffffffffb6bf5505, a4: 0x1bf542ac0, a5: 0xffffffffb38806a9, a7: 0x1ac83f6df, x3: 1}
  - name: a word product as a store's data, at 1 to 2
    given: {a1: 0xe0bc419b, a3: 0x400, a4: -91, a5: 0x91f582a6, a6: 0x440}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; sdi a0, [a3, 0]; mulw a5, a2, ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffa234c4d1, a4: 0xffffffffb5e087f2, x3: 1, memory: {0x400: d1c434a2ffffffff, 0x440: f287e0b5ffffffff}}
  - name: a word product as a pair's second data, at 1 to 2
    given: {a1: 0xe5e977a1, a3: 0x400, a4: -91, a5: 0x8abd2f2e, a6: 0x440}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; hl.sdip a2, a0, [a3, 0]; mulw a5, a2, ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffb1bc66e3, a4: 0xffffffffa0378d8a, x3: 1, memory: {0x400: 0300000000000000 e366bcb1ffffffff, 0x440: 0300000000000000 8a8d37a0ffffffff}}
  - name: a word product as an atomic's operand, at 1 to 2
    given: {a1: 0xe14d6a19, a3: 0x400, a4: -91, a5: 0x940e16c5, a6: 0x440}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; sd.add [a3], a0; mulw a5, a2, ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0xffffffffa3e83e4b, a4: 0xffffffffbc2a444f, x3: 1, memory: {0x400: 4b3ee8a3ffffffff, 0x440: 4f442abcffffffff}}
  - name: a word product as a CAS's new value, at 1 to 2
    given: {a1: 0x8b58abc7, a3: 0x400, a4: -91, a5: 0xe59f6473, a6: 0x440}
    run: C.BSTART.STD FALL; mulw a1, a2, ->a0; casd [a3], zero, a0, ->zero; mulw a5, a2, ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0xffffffffa20a0355, a4: 0xffffffffb0de2d59, x3: 1, memory: {0x400: 55030aa2ffffffff, 0x440: 592ddeb0ffffffff}}
  - name: a word product as a condition's left, at 1 to 2
    given: {a1: 0xe074ff56, a3: 0xffffffffa15efe02, a4: -91, a5: 0xe32f0a6d, a6: 0xffffffffa98d1f47}
    run: C.BSTART COND, 128; mulw a1, a2, ->a0; setc.eq a0, a3; C.BSTOP; C.BSTART COND, 128; mulw a5, a2, ->a4; addi x3, 1, ->x3; setc.eq a4, a6; C.BSTOP
    expect: {tpc: 0x300, a0: 0xffffffffa15efe02, a4: 0xffffffffa98d1f47, x3: 1}
  - name: a word product as a condition's right, at 1 to 2
    given: {a1: 0x8aaf107a, a3: 0xffffffffa00d316e, a4: -91, a5: 0x39c67c7f, a6: 0xffffffffad53757d}
    run: C.BSTART COND, 128; mulw a1, a2, ->a0; setc.eq a3, a0; C.BSTOP; C.BSTART COND, 128; mulw a5, a2, ->a4; addi x3, 1, ->x3; setc.eq a6, a4; C.BSTOP
    expect: {tpc: 0x300, a0: 0xffffffffa00d316e, a4: 0xffffffffad53757d, x3: 1}
  - name: a word product as a system register's value, at 1 to 2
    given: {a1: 0x3618003f, a4: -91, a5: 0x3f542313}
    run: |
      C.BSTART.SYS FALL
      mulw a1, a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      mulw a5, a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xffffffffa24800bd, a3: 0xffffffffa24800bd, a4: 0xffffffffbdfc6939, a6: 0xffffffffbdfc6939, x3: 1}
  - name: a word quotient as a sum's left, at 1 to 2
    given: {a1: 0xcfc545d4, a4: -91, a5: 0xc458ed3e}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; add a0, a2, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffefec6c9c, a3: 0xffffffffefec6c9f, a4: 0xffffffffec1da46a, a6: 0xffffffffec1da46d, x3: 1}
  - name: a word quotient as a sum's right, at 1 to 2
    given: {a1: 0xc7d1b767, a4: -91, a5: 0xcc146d88}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; sub a2, a0, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffed45e7cd, a3: 0x12ba1836, a4: 0xffffffffeeb179d8, a6: 0x114e862b, x3: 1}
  - name: a word quotient as a shifted value, at 1 to 2
    given: {a1: 0xbc6e98ca, a4: -91, a5: 0xbf9a073c}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; sll a0, a2, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffe97a32ee, a3: 0xffffffff4bd19770, a4: 0xffffffffea88ad14, a6: 0xffffffff544568a0, x3: 1}
  - name: a word quotient as a bit field's source, at 1 to 2
    given: {a1: 0xc9ebc9c3, a4: -91, a5: 0xca65f874}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; bxu a0, 0, 63, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xffffffffedf94341, a3: 0x7fffffffedf94341, a4: 0xffffffffee21fd7c, a6: 0x7fffffffee21fd7c, x3: 1}
  - name: a word quotient as a true choice, at 1 to 2
    given: {a1: 0xc86d749b, a4: -91, a5: 0xc415bd78}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; csel a2, a0, zero, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xffffffffed79d189, a3: 0xffffffffed79d189, a4: 0xffffffffec073f28, a6: 0xffffffffec073f28, x3: 1}
  - name: a word quotient as a false choice, at 1 to 2
    given: {a1: 0xbf09a460, a4: -91, a5: 0xb8641cfa}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; csel zero, a2, a0, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffea588c20, a3: 0xffffffffea588c20, a4: 0xffffffffe8215efe, a6: 0xffffffffe8215efe, x3: 1}
  - name: a word quotient as a comparison's left, at 1 to 2
    given: {a1: 0xc2317492, a3: 0xffffffffeb65d186, a5: -91, a6: 0xc72aa4d3, a7: 0xffffffffed0e36f1}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; cmp.eq a0, a3, ->a4; divw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xffffffffeb65d186, a4: 1, a5: 0xffffffffed0e36f1, s0: 1, x3: 1}
  - name: a word quotient as a comparison's right, at 1 to 2
    given: {a1: 0xb9781bb6, a3: 0xffffffffe87d5e92, a5: -91, a6: 0xc750678a, a7: 0xffffffffed1acd2e}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; cmp.eq a3, a0, ->a4; divw a6, a2, ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xffffffffe87d5e92, a4: 1, a5: 0xffffffffed1acd2e, s0: 1, x3: 1}
  - name: a word quotient as a multiplicand, at 1 to 2
    given: {a1: 0xcdc2a357, a4: -91, a5: 0xcf7b4417}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; mul a0, a2, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffef40e11d, a3: 0xffffffffcdc2a357, a4: 0xffffffffefd3c15d, a6: 0xffffffffcf7b4417, x3: 1}
  - name: a word quotient as a multiplier, at 1 to 2
    given: {a1: 0xcbf062bd, a4: -91, a5: 0xbf037ef5}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; mul a2, a0, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffeea5763f, a3: 0xffffffffcbf062bd, a4: 0xffffffffea567fa7, a6: 0xffffffffbf037ef5, x3: 1}
  - name: a word quotient as an addend, at 1 to 2
    given: {a1: 0xbf53f29d, a4: -91, a5: 0xbcbefa96}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; madd a2, a2, a0, ->a3; divw a5, a2, ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffea7150df, a3: 0xffffffffea7150e8, a4: 0xffffffffe994fe32, a6: 0xffffffffe994fe3b, x3: 1}
  - name: a word quotient as a dividend, at 1 to 2
    given: {a1: 0xb8472b81, a3: 0xfff1, a5: -91, a6: 0xcee23769}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; rem a0, a3, ->a4; divw a6, a2, ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xffffffffe817b92b, a4: 0xffffffffffff5284, a5: 0xffffffffefa0bd23, a7: 0xffffffffffffc783, x3: 1}
  - name: a word quotient as a divisor, at 1 to 2
    given: {a1: 0xc18eae56, a3: 0x800000000000004d, a5: -91, a6: 0xb83a4877}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; div a3, a0, ->a4; divw a6, a2, ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xffffffffeb2f8f72, a4: 0x6264efb96, a5: 0xffffffffe8136d7d, a7: 0x559aa0f0d, x3: 1}
  - name: a word quotient as a store's data, at 1 to 2
    given: {a1: 0xb9014a4a, a3: 0x400, a4: -91, a5: 0xcdd0680f, a6: 0x440}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; sdi a0, [a3, 0]; divw a5, a2, ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffe855c36e, a4: 0xffffffffef457805, x3: 1, memory: {0x400: 6ec355e8ffffffff, 0x440: 057845efffffffff}}
  - name: a word quotient as a pair's second data, at 1 to 2
    given: {a1: 0xc7b97d5f, a3: 0x400, a4: -91, a5: 0xbca1fc78, a6: 0x440}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; hl.sdip a2, a0, [a3, 0]; divw a5, a2, ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffed3dd475, a4: 0xffffffffe98b5428, x3: 1, memory: {0x400: 0300000000000000 75d43dedffffffff, 0x440: 0300000000000000 28548be9ffffffff}}
  - name: a word quotient as an atomic's operand, at 1 to 2
    given: {a1: 0xccb1459a, a3: 0x400, a4: -91, a5: 0xc5353882, a6: 0x440}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; sd.add [a3], a0; divw a5, a2, ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0xffffffffeee5c1de, a4: 0xffffffffec6712d6, x3: 1, memory: {0x400: dec1e5eeffffffff, 0x440: d61267ecffffffff}}
  - name: a word quotient as a CAS's new value, at 1 to 2
    given: {a1: 0xbc415b1d, a3: 0x400, a4: -91, a5: 0xc4f8b2cf, a6: 0x440}
    run: C.BSTART.STD FALL; divw a1, a2, ->a0; casd [a3], zero, a0, ->zero; divw a5, a2, ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0xffffffffe96b1e5f, a4: 0xffffffffec52e645, x3: 1, memory: {0x400: 5f1e6be9ffffffff, 0x440: 45e652ecffffffff}}
  - name: a word quotient as a condition's left, at 1 to 2
    given: {a1: 0xbbe3a46e, a3: 0xffffffffe94be17a, a4: -91, a5: 0xc2bab79e, a6: 0xffffffffeb93928a}
    run: C.BSTART COND, 128; divw a1, a2, ->a0; setc.eq a0, a3; C.BSTOP; C.BSTART COND, 128; divw a5, a2, ->a4; addi x3, 1, ->x3; setc.eq a4, a6; C.BSTOP
    expect: {tpc: 0x300, a0: 0xffffffffe94be17a, a4: 0xffffffffeb93928a, x3: 1}
  - name: a word quotient as a condition's right, at 1 to 2
    given: {a1: 0xc1a7c646, a3: 0xffffffffeb37ecc2, a4: -91, a5: 0xc3815101, a6: 0xffffffffebd5c5ab}
    run: C.BSTART COND, 128; divw a1, a2, ->a0; setc.ne a3, a0; C.BSTOP; C.BSTART COND, 128; divw a5, a2, ->a4; addi x3, 1, ->x3; setc.ne a6, a4; C.BSTOP
    expect: {a0: 0xffffffffeb37ecc2, a4: 0xffffffffebd5c5ab, x3: 1}
  - name: a word quotient as a system register's value, at 1 to 2
    given: {a1: 0xbd912cfd, a4: -91, a5: 0xba7a613a}
    run: |
      C.BSTART.SYS FALL
      divw a1, a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      divw a5, a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xffffffffe9db0eff, a3: 0xffffffffe9db0eff, a4: 0xffffffffe8d375be, a6: 0xffffffffe8d375be, x3: 1}
  - name: a byte load as a sum's left, at 1 to 2
    given: {a4: -91, memory: {0x400: 91ffffff, 0x440: 93ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; add a0, a2, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: -111, a3: -108, a4: -109, a6: -106, x3: 1}
  - name: a byte load as a sum's right, at 1 to 2
    given: {a4: -91, memory: {0x400: 91ffffff, 0x440: 94ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; sub a2, a0, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: -111, a3: 114, a4: -108, a6: 111, x3: 1}
  - name: a byte load as a shifted value, at 1 to 2
    given: {a4: -91, memory: {0x400: a4ffffff, 0x440: 8effffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; sll a0, a2, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: -92, a3: 0xfffffffffffffd20, a4: -114, a6: 0xfffffffffffffc70, x3: 1}
  - name: a byte load as a bit field's source, at 1 to 2
    given: {a4: -91, memory: {0x400: 85ffffff, 0x440: 84ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; bxu a0, 0, 63, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: -123, a3: 0x7fffffffffffff85, a4: -124, a6: 0x7fffffffffffff84, x3: 1}
  - name: a byte load as a true choice, at 1 to 2
    given: {a4: -91, memory: {0x400: 9dffffff, 0x440: 8cffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; csel a2, a0, zero, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: -99, a3: -99, a4: -116, a6: -116, x3: 1}
  - name: a byte load as a false choice, at 1 to 2
    given: {a4: -91, memory: {0x400: a0ffffff, 0x440: 88ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; csel zero, a2, a0, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: -96, a3: -96, a4: -120, a6: -120, x3: 1}
  - name: a byte load as a comparison's left, at 1 to 2
    given: {a3: -124, a5: -91, a6: 0x440, a7: -99, memory: {0x400: 84ffffff, 0x440: 9dffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; cmp.eq a0, a3, ->a4; lbi [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: -124, a4: 1, a5: -99, s0: 1, x3: 1}
  - name: a byte load as a comparison's right, at 1 to 2
    given: {a3: -114, a5: -91, a6: 0x440, a7: -109, memory: {0x400: 8effffff, 0x440: 93ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; cmp.eq a3, a0, ->a4; lbi [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: -114, a4: 1, a5: -109, s0: 1, x3: 1}
  - name: a byte load as a multiplicand, at 1 to 2
    given: {a4: -91, memory: {0x400: 9bffffff, 0x440: 84ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; mul a0, a2, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: -101, a3: 0xfffffffffffffed1, a4: -124, a6: 0xfffffffffffffe8c, x3: 1}
  - name: a byte load as a multiplier, at 1 to 2
    given: {a4: -91, memory: {0x400: 9fffffff, 0x440: a2ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; mul a2, a0, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: -97, a3: 0xfffffffffffffedd, a4: -94, a6: 0xfffffffffffffee6, x3: 1}
  - name: a byte load as an addend, at 1 to 2
    given: {a4: -91, memory: {0x400: 94ffffff, 0x440: 95ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; madd a2, a2, a0, ->a3; lbi [a5, 0], ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: -108, a3: -99, a4: -107, a6: -98, x3: 1}
  - name: a byte load as a dividend, at 1 to 2
    given: {a3: 0xfff1, a5: -91, a6: 0x440, memory: {0x400: 83ffffff, 0x440: 8cffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; rem a0, a3, ->a4; lbi [a6, 0], ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: -125, a4: -125, a5: -116, a7: -116, x3: 1}
  - name: a byte load as a divisor, at 1 to 2
    given: {a3: 0x800000000000004d, a5: -91, a6: 0x440, memory: {0x400: 8bffffff, 0x440: 8bffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; div a3, a0, ->a4; lbi [a6, 0], ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: -117, a4: 0x118118118118117, a5: -117, a7: 0x118118118118117, x3: 1}
  - name: a byte load as a store's data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 98ffffff, 0x480: 97ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; sdi a0, [a3, 0]; lbi [a5, 0], ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: -104, a4: -105, x3: 1, memory: {0x440: 98ffffffffffffff, 0x4c0: 97ffffffffffffff}}
  - name: a byte load as a pair's second data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 81ffffff, 0x480: 81ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; hl.sdip a2, a0, [a3, 0]; lbi [a5, 0], ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: -127, a4: -127, x3: 1, memory: {0x440: 0300000000000000 81ffffffffffffff, 0x4c0: 0300000000000000 81ffffffffffffff}}
  - name: a byte load as an atomic's operand, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 94ffffff, 0x480: 90ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; sd.add [a3], a0; lbi [a5, 0], ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: -108, a4: -112, x3: 1, memory: {0x440: 94ffffffffffffff, 0x4c0: 90ffffffffffffff}}
  - name: a byte load as a CAS's new value, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 94ffffff, 0x480: a3ffffff}}
    run: C.BSTART.STD FALL; lbi [a1, 0], ->a0; casd [a3], zero, a0, ->zero; lbi [a5, 0], ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: -108, a4: -93, x3: 1, memory: {0x440: 94ffffffffffffff, 0x4c0: a3ffffffffffffff}}
  - name: a byte load as a condition's left, at 1 to 2
    given: {a3: -112, a4: -91, a6: -108, memory: {0x400: 90ffffff, 0x440: 94ffffff}}
    run: C.BSTART COND, 128; lbi [a1, 0], ->a0; setc.ne a0, a3; C.BSTOP; C.BSTART COND, 128; lbi [a5, 0], ->a4; addi x3, 1, ->x3; setc.eq a4, a6; C.BSTOP
    expect: {tpc: 0x20c, a0: -112, a4: -108, x3: 1}
  - name: a byte load as a condition's right, at 1 to 2
    given: {a3: -111, a4: -91, a6: -92, memory: {0x400: 91ffffff, 0x440: a4ffffff}}
    run: C.BSTART COND, 128; lbi [a1, 0], ->a0; setc.ne a3, a0; C.BSTOP; C.BSTART COND, 128; lbi [a5, 0], ->a4; addi x3, 1, ->x3; setc.ne a6, a4; C.BSTOP
    expect: {a0: -111, a4: -92, x3: 1}
  - name: a byte load as a system register's value, at 1 to 2
    given: {a4: -91, memory: {0x400: 97ffffff, 0x440: 90ffffff}}
    run: |
      C.BSTART.SYS FALL
      lbi [a1, 0], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      lbi [a5, 0], ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: -105, a3: -105, a4: -112, a6: -112, x3: 1}
  - name: a halfword load as a sum's left, at 1 to 2
    given: {a4: -91, memory: {0x400: 58b2ffff, 0x440: 0facffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; add a0, a2, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffb258, a3: 0xffffffffffffb25b, a4: 0xffffffffffffac0f, a6: 0xffffffffffffac12, x3: 1}
  - name: a halfword load as a sum's right, at 1 to 2
    given: {a4: -91, memory: {0x400: ebbaffff, 0x440: 1cb3ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; sub a2, a0, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffbaeb, a3: 0x4518, a4: 0xffffffffffffb31c, a6: 0x4ce7, x3: 1}
  - name: a halfword load as a shifted value, at 1 to 2
    given: {a4: -91, memory: {0x400: 91beffff, 0x440: ccabffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; sll a0, a2, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffbe91, a3: 0xfffffffffffdf488, a4: 0xffffffffffffabcc, a6: 0xfffffffffffd5e60, x3: 1}
  - name: a halfword load as a bit field's source, at 1 to 2
    given: {a4: -91, memory: {0x400: f2a4ffff, 0x440: 70bfffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; bxu a0, 0, 63, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffa4f2, a3: 0x7fffffffffffa4f2, a4: 0xffffffffffffbf70, a6: 0x7fffffffffffbf70, x3: 1}
  - name: a halfword load as a true choice, at 1 to 2
    given: {a4: -91, memory: {0x400: 47a5ffff, 0x440: 04a1ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; csel a2, a0, zero, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffa547, a3: 0xffffffffffffa547, a4: 0xffffffffffffa104, a6: 0xffffffffffffa104, x3: 1}
  - name: a halfword load as a false choice, at 1 to 2
    given: {a4: -91, memory: {0x400: 10b4ffff, 0x440: ffbaffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; csel zero, a2, a0, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffb410, a3: 0xffffffffffffb410, a4: 0xffffffffffffbaff, a6: 0xffffffffffffbaff, x3: 1}
  - name: a halfword load as a comparison's left, at 1 to 2
    given: {a3: 0xffffffffffffa929, a5: -91, a6: 0x440, a7: 0xffffffffffffb80f, memory: {0x400: 29a9ffff, 0x440: 0fb8ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; cmp.eq a0, a3, ->a4; lhi [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xffffffffffffa929, a4: 1, a5: 0xffffffffffffb80f, s0: 1, x3: 1}
  - name: a halfword load as a comparison's right, at 1 to 2
    given: {a3: 0xffffffffffffa822, a5: -91, a6: 0x440, a7: 0xffffffffffffa20a, memory: {0x400: 22a8ffff, 0x440: 0aa2ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; cmp.eq a3, a0, ->a4; lhi [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xffffffffffffa822, a4: 1, a5: 0xffffffffffffa20a, s0: 1, x3: 1}
  - name: a halfword load as a multiplicand, at 1 to 2
    given: {a4: -91, memory: {0x400: fbb6ffff, 0x440: 7aa7ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; mul a0, a2, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffb6fb, a3: 0xffffffffffff24f1, a4: 0xffffffffffffa77a, a6: 0xfffffffffffef66e, x3: 1}
  - name: a halfword load as a multiplier, at 1 to 2
    given: {a4: -91, memory: {0x400: c7abffff, 0x440: f8a7ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; mul a2, a0, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffabc7, a3: 0xffffffffffff0355, a4: 0xffffffffffffa7f8, a6: 0xfffffffffffef7e8, x3: 1}
  - name: a halfword load as an addend, at 1 to 2
    given: {a4: -91, memory: {0x400: f5b9ffff, 0x440: a6a6ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; madd a2, a2, a0, ->a3; lhi [a5, 0], ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffffffb9f5, a3: 0xffffffffffffb9fe, a4: 0xffffffffffffa6a6, a6: 0xffffffffffffa6af, x3: 1}
  - name: a halfword load as a dividend, at 1 to 2
    given: {a3: 0xfff1, a5: -91, a6: 0x440, memory: {0x400: ceb7ffff, 0x440: 80a0ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; rem a0, a3, ->a4; lhi [a6, 0], ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xffffffffffffb7ce, a4: 0xffffffffffffb7ce, a5: 0xffffffffffffa080, a7: 0xffffffffffffa080, x3: 1}
  - name: a halfword load as a divisor, at 1 to 2
    given: {a3: 0x800000000000004d, a5: -91, a6: 0x440, memory: {0x400: 60a3ffff, 0x440: b8b7ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; div a3, a0, ->a4; lhi [a6, 0], ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xffffffffffffa360, a4: 0x161c544c0161c, a5: 0xffffffffffffb7b8, a7: 0x1c5571aac7001, x3: 1}
  - name: a halfword load as a store's data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: b3bfffff, 0x480: 66a9ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; sdi a0, [a3, 0]; lhi [a5, 0], ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffffffbfb3, a4: 0xffffffffffffa966, x3: 1, memory: {0x440: b3bfffffffffffff, 0x4c0: 66a9ffffffffffff}}
  - name: a halfword load as a pair's second data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 06a4ffff, 0x480: a2baffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; hl.sdip a2, a0, [a3, 0]; lhi [a5, 0], ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffffffa406, a4: 0xffffffffffffbaa2, x3: 1, memory: {0x440: 0300000000000000 06a4ffffffffffff, 0x4c0: 0300000000000000 a2baffffffffffff}}
  - name: a halfword load as an atomic's operand, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: b0b0ffff, 0x480: ddb5ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; sd.add [a3], a0; lhi [a5, 0], ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0xffffffffffffb0b0, a4: 0xffffffffffffb5dd, x3: 1, memory: {0x440: b0b0ffffffffffff, 0x4c0: ddb5ffffffffffff}}
  - name: a halfword load as a CAS's new value, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 53a2ffff, 0x480: bda8ffff}}
    run: C.BSTART.STD FALL; lhi [a1, 0], ->a0; casd [a3], zero, a0, ->zero; lhi [a5, 0], ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0xffffffffffffa253, a4: 0xffffffffffffa8bd, x3: 1, memory: {0x440: 53a2ffffffffffff, 0x4c0: bda8ffffffffffff}}
  - name: a halfword load as a condition's left, at 1 to 2
    given: {a3: 0xffffffffffffb7a5, a4: -91, a6: 0xffffffffffffb18d, memory: {0x400: a5b7ffff, 0x440: 8db1ffff}}
    run: C.BSTART COND, 128; lhi [a1, 0], ->a0; setc.ne a0, a3; C.BSTOP; C.BSTART COND, 128; lhi [a5, 0], ->a4; addi x3, 1, ->x3; setc.eq a4, a6; C.BSTOP
    expect: {tpc: 0x20c, a0: 0xffffffffffffb7a5, a4: 0xffffffffffffb18d, x3: 1}
  - name: a halfword load as a condition's right, at 1 to 2
    given: {a3: 0xffffffffffffbbca, a4: -91, a6: 0xffffffffffffb073, memory: {0x400: cabbffff, 0x440: 73b0ffff}}
    run: C.BSTART COND, 128; lhi [a1, 0], ->a0; setc.ne a3, a0; C.BSTOP; C.BSTART COND, 128; lhi [a5, 0], ->a4; addi x3, 1, ->x3; setc.eq a6, a4; C.BSTOP
    expect: {tpc: 0x20c, a0: 0xffffffffffffbbca, a4: 0xffffffffffffb073, x3: 1}
  - name: a halfword load as a system register's value, at 1 to 2
    given: {a4: -91, memory: {0x400: 7daeffff, 0x440: dfb3ffff}}
    run: |
      C.BSTART.SYS FALL
      lhi [a1, 0], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      lhi [a5, 0], ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xffffffffffffae7d, a3: 0xffffffffffffae7d, a4: 0xffffffffffffb3df, a6: 0xffffffffffffb3df, x3: 1}
  - name: a word load as a sum's left, at 1 to 2
    given: {a4: -91, memory: {0x400: 462cdbbb, 0x440: e9a84db5}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; add a0, a2, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbbdb2c46, a3: 0xffffffffbbdb2c49, a4: 0xffffffffb54da8e9, a6: 0xffffffffb54da8ec, x3: 1}
  - name: a word load as a sum's right, at 1 to 2
    given: {a4: -91, memory: {0x400: ada980a4, 0x440: 06f356ab}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; sub a2, a0, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa480a9ad, a3: 0x5b7f5656, a4: 0xffffffffab56f306, a6: 0x54a90cfd, x3: 1}
  - name: a word load as a shifted value, at 1 to 2
    given: {a4: -91, memory: {0x400: 60c957aa, 0x440: b70c30a9}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; sll a0, a2, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffaa57c960, a3: 0xfffffffd52be4b00, a4: 0xffffffffa9300cb7, a6: 0xfffffffd498065b8, x3: 1}
  - name: a word load as a bit field's source, at 1 to 2
    given: {a4: -91, memory: {0x400: 779e1da1, 0x440: 9984f1b8}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; bxu a0, 0, 63, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa11d9e77, a3: 0x7fffffffa11d9e77, a4: 0xffffffffb8f18499, a6: 0x7fffffffb8f18499, x3: 1}
  - name: a word load as a true choice, at 1 to 2
    given: {a4: -91, memory: {0x400: b7f05ba9, 0x440: d8b005a8}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; csel a2, a0, zero, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa95bf0b7, a3: 0xffffffffa95bf0b7, a4: 0xffffffffa805b0d8, a6: 0xffffffffa805b0d8, x3: 1}
  - name: a word load as a false choice, at 1 to 2
    given: {a4: -91, memory: {0x400: adcc64a8, 0x440: 332257ad}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; csel zero, a2, a0, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa864ccad, a3: 0xffffffffa864ccad, a4: 0xffffffffad572233, a6: 0xffffffffad572233, x3: 1}
  - name: a word load as a comparison's left, at 1 to 2
    given: {a3: 0xffffffffb7ff31b1, a5: -91, a6: 0x440, a7: 0xffffffffb47a1022, memory: {0x400: b131ffb7, 0x440: 22107ab4}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; cmp.eq a0, a3, ->a4; lwi [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xffffffffb7ff31b1, a4: 1, a5: 0xffffffffb47a1022, s0: 1, x3: 1}
  - name: a word load as a comparison's right, at 1 to 2
    given: {a3: 0xffffffffb00bb531, a5: -91, a6: 0x440, a7: 0xffffffffa3165be8, memory: {0x400: 31b50bb0, 0x440: e85b16a3}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; cmp.eq a3, a0, ->a4; lwi [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xffffffffb00bb531, a4: 1, a5: 0xffffffffa3165be8, s0: 1, x3: 1}
  - name: a word load as a multiplicand, at 1 to 2
    given: {a4: -91, memory: {0x400: a505cfb0, 0x440: 483b87a1}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; mul a0, a2, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb0cf05a5, a3: 0xffffffff126d10ef, a4: 0xffffffffa1873b48, a6: 0xfffffffee495b1d8, x3: 1}
  - name: a word load as a multiplier, at 1 to 2
    given: {a4: -91, memory: {0x400: 2e9c6cb6, 0x440: 78d3e5ad}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; mul a2, a0, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb66c9c2e, a3: 0xffffffff2345d48a, a4: 0xffffffffade5d378, a6: 0xffffffff09b17a68, x3: 1}
  - name: a word load as an addend, at 1 to 2
    given: {a4: -91, memory: {0x400: 06985abd, 0x440: b9b052b8}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; madd a2, a2, a0, ->a3; lwi [a5, 0], ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbd5a9806, a3: 0xffffffffbd5a980f, a4: 0xffffffffb852b0b9, a6: 0xffffffffb852b0c2, x3: 1}
  - name: a word load as a dividend, at 1 to 2
    given: {a3: 0xfff1, a5: -91, a6: 0x440, memory: {0x400: 7d14d3a7, 0x440: 12dbecb5}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; rem a0, a3, ->a4; lwi [a6, 0], ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xffffffffa7d3147d, a4: 0xffffffffffffe98f, a5: 0xffffffffb5ecdb12, a7: 0xffffffffffff83b9, x3: 1}
  - name: a word load as a divisor, at 1 to 2
    given: {a3: 0x800000000000004d, a5: -91, a6: 0x440, memory: {0x400: f2e4f6ae, 0x440: ac4c53a0}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; div a3, a0, ->a4; lwi [a6, 0], ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xffffffffaef6e4f2, a4: 0x1945d9ac8, a5: 0xffffffffa0534cac, a7: 0x1567e8441, x3: 1}
  - name: a word load as a store's data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 78ae9eb1, 0x480: 33d8e5a6}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; sdi a0, [a3, 0]; lwi [a5, 0], ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffb19eae78, a4: 0xffffffffa6e5d833, x3: 1, memory: {0x440: 78ae9eb1ffffffff, 0x4c0: 33d8e5a6ffffffff}}
  - name: a word load as a pair's second data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: d97a25ab, 0x480: 8debc2ab}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; hl.sdip a2, a0, [a3, 0]; lwi [a5, 0], ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffab257ad9, a4: 0xffffffffabc2eb8d, x3: 1, memory: {0x440: 0300000000000000 d97a25abffffffff, 0x4c0: 0300000000000000 8debc2abffffffff}}
  - name: a word load as an atomic's operand, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 289770aa, 0x480: 9045cdbb}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; sd.add [a3], a0; lwi [a5, 0], ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0xffffffffaa709728, a4: 0xffffffffbbcd4590, x3: 1, memory: {0x440: 289770aaffffffff, 0x4c0: 9045cdbbffffffff}}
  - name: a word load as a CAS's new value, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 61edffba, 0x480: c2472aaa}}
    run: C.BSTART.STD FALL; lwi [a1, 0], ->a0; casd [a3], zero, a0, ->zero; lwi [a5, 0], ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0xffffffffbaffed61, a4: 0xffffffffaa2a47c2, x3: 1, memory: {0x440: 61edffbaffffffff, 0x4c0: c2472aaaffffffff}}
  - name: a word load as a condition's left, at 1 to 2
    given: {a3: 0xffffffffac28bec8, a4: -91, a6: 0xffffffffb4c77240, memory: {0x400: c8be28ac, 0x440: 4072c7b4}}
    run: C.BSTART COND, 128; lwi [a1, 0], ->a0; setc.eq a0, a3; C.BSTOP; C.BSTART COND, 128; lwi [a5, 0], ->a4; addi x3, 1, ->x3; setc.eq a4, a6; C.BSTOP
    expect: {tpc: 0x300, a0: 0xffffffffac28bec8, a4: 0xffffffffb4c77240, x3: 1}
  - name: a word load as a condition's right, at 1 to 2
    given: {a3: 0xffffffffb4b7cb1b, a4: -91, a6: 0xffffffffa62ff534, memory: {0x400: 1bcbb7b4, 0x440: 34f52fa6}}
    run: C.BSTART COND, 128; lwi [a1, 0], ->a0; setc.ne a3, a0; C.BSTOP; C.BSTART COND, 128; lwi [a5, 0], ->a4; addi x3, 1, ->x3; setc.eq a6, a4; C.BSTOP
    expect: {tpc: 0x20c, a0: 0xffffffffb4b7cb1b, a4: 0xffffffffa62ff534, x3: 1}
  - name: a word load as a system register's value, at 1 to 2
    given: {a4: -91, memory: {0x400: e666f6b4, 0x440: 99637fb2}}
    run: |
      C.BSTART.SYS FALL
      lwi [a1, 0], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      lwi [a5, 0], ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xffffffffb4f666e6, a3: 0xffffffffb4f666e6, a4: 0xffffffffb27f6399, a6: 0xffffffffb27f6399, x3: 1}
  - name: an unsigned word load as a sum's left, at 1 to 2
    given: {a4: -91, memory: {0x400: 63e804d6, 0x440: b1dbf490}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; add a0, a2, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xd604e863, a3: 0xd604e866, a4: 0x90f4dbb1, a6: 0x90f4dbb4, x3: 1}
  - name: an unsigned word load as a sum's right, at 1 to 2
    given: {a4: -91, memory: {0x400: 72dd589f, 0x440: f51002c9}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; sub a2, a0, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0x9f58dd72, a3: 0xffffffff60a72291, a4: 0xc90210f5, a6: 0xffffffff36fdef0e, x3: 1}
  - name: an unsigned word load as a shifted value, at 1 to 2
    given: {a4: -91, memory: {0x400: 81d716cf, 0x440: 1b960786}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; sll a0, a2, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xcf16d781, a3: 0x678b6bc08, a4: 0x8607961b, a6: 0x4303cb0d8, x3: 1}
  - name: an unsigned word load as a bit field's source, at 1 to 2
    given: {a4: -91, memory: {0x400: ce7814e2, 0x440: 8e094184}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; bxu a0, 0, 63, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xe21478ce, a3: 0xe21478ce, a4: 0x8441098e, a6: 0x8441098e, x3: 1}
  - name: an unsigned word load as a true choice, at 1 to 2
    given: {a4: -91, memory: {0x400: 80427cab, 0x440: df68fb97}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; csel a2, a0, zero, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xab7c4280, a3: 0xab7c4280, a4: 0x97fb68df, a6: 0x97fb68df, x3: 1}
  - name: an unsigned word load as a false choice, at 1 to 2
    given: {a4: -91, memory: {0x400: 8e7ef881, 0x440: 07b0b49c}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; csel zero, a2, a0, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0x81f87e8e, a3: 0x81f87e8e, a4: 0x9cb4b007, a6: 0x9cb4b007, x3: 1}
  - name: an unsigned word load as a comparison's left, at 1 to 2
    given: {a3: 0xdf418941, a5: -91, a6: 0x440, a7: 0xb2333c9c, memory: {0x400: 418941df, 0x440: 9c3c33b2}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; cmp.eq a0, a3, ->a4; lwui [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xdf418941, a4: 1, a5: 0xb2333c9c, s0: 1, x3: 1}
  - name: an unsigned word load as a comparison's right, at 1 to 2
    given: {a3: 0xee3b3591, a5: -91, a6: 0x440, a7: 0xffd8db2d, memory: {0x400: 91353bee, 0x440: 2ddbd8ff}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; cmp.eq a3, a0, ->a4; lwui [a6, 0], ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xee3b3591, a4: 1, a5: 0xffd8db2d, s0: 1, x3: 1}
  - name: an unsigned word load as a multiplicand, at 1 to 2
    given: {a4: -91, memory: {0x400: 4092dce3, 0x440: b3e17196}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; mul a0, a2, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xe3dc9240, a3: 0x2ab95b6c0, a4: 0x9671e1b3, a6: 0x1c355a519, x3: 1}
  - name: an unsigned word load as a multiplier, at 1 to 2
    given: {a4: -91, memory: {0x400: 814199c8, 0x440: c4a5f3e6}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; mul a2, a0, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xc8994181, a3: 0x259cbc483, a4: 0xe6f3a5c4, a6: 0x2b4daf14c, x3: 1}
  - name: an unsigned word load as an addend, at 1 to 2
    given: {a4: -91, memory: {0x400: d0bd8cdd, 0x440: 6e2b4aa1}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; madd a2, a2, a0, ->a3; lwui [a5, 0], ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xdd8cbdd0, a3: 0xdd8cbdd9, a4: 0xa14a2b6e, a6: 0xa14a2b77, x3: 1}
  - name: an unsigned word load as a dividend, at 1 to 2
    given: {a3: 0xfff1, a5: -91, a6: 0x440, memory: {0x400: a946b2ac, 0x440: 185905e7}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; rem a0, a3, ->a4; lwui [a6, 0], ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xacb246a9, a4: 0x65ad, a5: 0xe7055918, a7: 0xe326, x3: 1}
  - name: an unsigned word load as a divisor, at 1 to 2
    given: {a3: 0x800000000000004d, a5: -91, a6: 0x440, memory: {0x400: 92c75ef6, 0x440: ca0947a0}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; div a3, a0, ->a4; lwui [a6, 0], ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xf65ec792, a4: 0xffffffff7aff3617, a5: 0xa04709ca, a7: 0xffffffff338df8b6, x3: 1}
  - name: an unsigned word load as a store's data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 68656afd, 0x480: 03210bc1}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; sdi a0, [a3, 0]; lwui [a5, 0], ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xfd6a6568, a4: 0xc10b2103, x3: 1, memory: {0x440: 68656afd, 0x4c0: 03210bc1}}
  - name: an unsigned word load as a pair's second data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 05c428e6, 0x480: 88f86ec3}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; hl.sdip a2, a0, [a3, 0]; lwui [a5, 0], ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xe628c405, a4: 0xc36ef888, x3: 1, memory: {0x440: 0300000000000000 05c428e6, 0x4c0: 0300000000000000 88f86ec3}}
  - name: an unsigned word load as an atomic's operand, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 9ca7e28f, 0x480: 65686dab}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; sd.add [a3], a0; lwui [a5, 0], ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0x8fe2a79c, a4: 0xab6d6865, x3: 1, memory: {0x440: 9ca7e28f, 0x4c0: 65686dab}}
  - name: an unsigned word load as a CAS's new value, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 9f42d387, 0x480: d06a979a}}
    run: C.BSTART.STD FALL; lwui [a1, 0], ->a0; casd [a3], zero, a0, ->zero; lwui [a5, 0], ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0x87d3429f, a4: 0x9a976ad0, x3: 1, memory: {0x440: 9f42d387, 0x4c0: d06a979a}}
  - name: an unsigned word load as a condition's left, at 1 to 2
    given: {a3: 0x959f76c8, a4: -91, a6: 0x9033241e, memory: {0x400: c8769f95, 0x440: 1e243390}}
    run: C.BSTART COND, 128; lwui [a1, 0], ->a0; setc.eq a0, a3; C.BSTOP; C.BSTART COND, 128; lwui [a5, 0], ->a4; addi x3, 1, ->x3; setc.ne a4, a6; C.BSTOP
    expect: {tpc: 0x210, a0: 0x959f76c8, a4: 0x9033241e, x3: 1}
  - name: an unsigned word load as a condition's right, at 1 to 2
    given: {a3: 0xd62b3116, a4: -91, a6: 0xe4b43b7c, memory: {0x400: 16312bd6, 0x440: 7c3bb4e4}}
    run: C.BSTART COND, 128; lwui [a1, 0], ->a0; setc.eq a3, a0; C.BSTOP; C.BSTART COND, 128; lwui [a5, 0], ->a4; addi x3, 1, ->x3; setc.ne a6, a4; C.BSTOP
    expect: {tpc: 0x210, a0: 0xd62b3116, a4: 0xe4b43b7c, x3: 1}
  - name: an unsigned word load as a system register's value, at 1 to 2
    given: {a4: -91, memory: {0x400: 2e467ae9, 0x440: 191e738a}}
    run: |
      C.BSTART.SYS FALL
      lwui [a1, 0], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      lwui [a5, 0], ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xe97a462e, a3: 0xe97a462e, a4: 0x8a731e19, a6: 0x8a731e19, x3: 1}
  - name: a word atomic as a sum's left, at 1 to 2
    given: {a4: -91, memory: {0x400: 08d983bb, 0x440: d147f4ba}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; add a0, a2, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; add a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbb83d908, a3: 0xffffffffbb83d90b, a4: 0xffffffffbaf447d1, a6: 0xffffffffbaf447d4, x3: 1, memory: {0x400: 0b, 0x440: d4}}
  - name: a word atomic as a sum's right, at 1 to 2
    given: {a4: -91, memory: {0x400: 8f4b00ad, 0x440: 628ab8bf}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; sub a2, a0, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; sub a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffad004b8f, a3: 0x52ffb474, a4: 0xffffffffbfb88a62, a6: 0x404775a1, x3: 1, memory: {0x400: 92, 0x440: 65}}
  - name: a word atomic as a shifted value, at 1 to 2
    given: {a4: -91, memory: {0x400: 280b90b4, 0x440: 9c7bcca2}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; sll a0, a2, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; sll a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb4900b28, a3: 0xfffffffda4805940, a4: 0xffffffffa2cc7b9c, a6: 0xfffffffd1663dce0, x3: 1, memory: {0x400: 2b, 0x440: 9f}}
  - name: a word atomic as a bit field's source, at 1 to 2
    given: {a4: -91, memory: {0x400: 6affe7a1, 0x440: 9339a1be}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; bxu a0, 0, 63, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; bxu a4, 0, 63, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa1e7ff6a, a3: 0x7fffffffa1e7ff6a, a4: 0xffffffffbea13993, a6: 0x7fffffffbea13993, x3: 1, memory: {0x400: 6d, 0x440: 96}}
  - name: a word atomic as a true choice, at 1 to 2
    given: {a4: -91, memory: {0x400: f2ba2eb4, 0x440: 70e84abd}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; csel a2, a0, zero, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; csel a2, a4, zero, ->a6; C.BSTOP
    expect: {a0: 0xffffffffb42ebaf2, a3: 0xffffffffb42ebaf2, a4: 0xffffffffbd4ae870, a6: 0xffffffffbd4ae870, x3: 1, memory: {0x400: f5, 0x440: 73}}
  - name: a word atomic as a false choice, at 1 to 2
    given: {a4: -91, memory: {0x400: 552961be, 0x440: ef179ea7}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; csel zero, a2, a0, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; csel zero, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbe612955, a3: 0xffffffffbe612955, a4: 0xffffffffa79e17ef, a6: 0xffffffffa79e17ef, x3: 1, memory: {0x400: 58, 0x440: f2}}
  - name: a word atomic as a comparison's left, at 1 to 2
    given: {a3: 0xffffffffbb3be4f5, a5: -91, a6: 0x440, a7: 0xffffffffa8c42b4c, memory: {0x400: f5e43bbb, 0x440: 4c2bc4a8}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; cmp.eq a0, a3, ->a4; lw.add [a6], a2, ->a5; addi x3, 1, ->x3; cmp.eq a5, a7, ->s0; C.BSTOP
    expect: {a0: 0xffffffffbb3be4f5, a4: 1, a5: 0xffffffffa8c42b4c, s0: 1, x3: 1, memory: {0x400: f8, 0x440: 4f}}
  - name: a word atomic as a comparison's right, at 1 to 2
    given: {a3: 0xffffffffb5b3875f, a5: -91, a6: 0x440, a7: 0xffffffffbf6a68f6, memory: {0x400: 5f87b3b5, 0x440: f6686abf}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; cmp.eq a3, a0, ->a4; lw.add [a6], a2, ->a5; addi x3, 1, ->x3; cmp.eq a7, a5, ->s0; C.BSTOP
    expect: {a0: 0xffffffffb5b3875f, a4: 1, a5: 0xffffffffbf6a68f6, s0: 1, x3: 1, memory: {0x400: 62, 0x440: f9}}
  - name: a word atomic as a multiplicand, at 1 to 2
    given: {a4: -91, memory: {0x400: 36f111bd, 0x440: 016870b1}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; mul a0, a2, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; mul a4, a2, ->a6; C.BSTOP
    expect: {a0: 0xffffffffbd11f136, a3: 0xffffffff3735d3a2, a4: 0xffffffffb1706801, a6: 0xffffffff14513803, x3: 1, memory: {0x400: 39, 0x440: 04}}
  - name: a word atomic as a multiplier, at 1 to 2
    given: {a4: -91, memory: {0x400: de5284a8, 0x440: 2c0ea0ba}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; mul a2, a0, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; mul a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa88452de, a3: 0xfffffffef98cf89a, a4: 0xffffffffbaa00e2c, a6: 0xffffffff2fe02a84, x3: 1, memory: {0x400: e1, 0x440: 2f}}
  - name: a word atomic as an addend, at 1 to 2
    given: {a4: -91, memory: {0x400: 2ee771a9, 0x440: d0939ca5}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; madd a2, a2, a0, ->a3; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; madd a2, a2, a4, ->a6; C.BSTOP
    expect: {a0: 0xffffffffa971e72e, a3: 0xffffffffa971e737, a4: 0xffffffffa59c93d0, a6: 0xffffffffa59c93d9, x3: 1, memory: {0x400: 31, 0x440: d3}}
  - name: a word atomic as a dividend, at 1 to 2
    given: {a3: 0xfff1, a5: -91, a6: 0x440, memory: {0x400: afc75ab9, 0x440: cb0b5fbf}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; rem a0, a3, ->a4; lw.add [a6], a2, ->a5; addi x3, 1, ->x3; rem a5, a3, ->a7; C.BSTOP
    expect: {a0: 0xffffffffb95ac7af, a4: 0xffffffffffffa3c8, a5: 0xffffffffbf5f0bcb, a7: 0xffffffffffff422f, x3: 1, memory: {0x400: b2, 0x440: ce}}
  - name: a word atomic as a divisor, at 1 to 2
    given: {a3: 0x800000000000004d, a5: -91, a6: 0x440, memory: {0x400: 41e59da3, 0x440: 52bf8da8}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; div a3, a0, ->a4; lw.add [a6], a2, ->a5; addi x3, 1, ->x3; div a3, a5, ->a7; C.BSTOP
    expect: {a0: 0xffffffffa39de541, a4: 0x162b24a45, a5: 0xffffffffa88dbf52, a7: 0x176b8addb, x3: 1, memory: {0x400: 44, 0x440: 55}}
  - name: a word atomic as a store's data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: f34d15bd, 0x480: e2580aa5}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; sdi a0, [a3, 0]; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; sdi a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffbd154df3, a4: 0xffffffffa50a58e2, x3: 1, memory: {0x400: f6, 0x440: f34d15bdffffffff, 0x480: e5, 0x4c0: e2580aa5ffffffff}}
  - name: a word atomic as a pair's second data, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 1e9562a8, 0x480: eea2b3b2}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; hl.sdip a2, a0, [a3, 0]; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; hl.sdip a2, a4, [a6, 0]; C.BSTOP
    expect: {a0: 0xffffffffa862951e, a4: 0xffffffffb2b3a2ee, x3: 1, memory: {0x400: 21, 0x440: 0300000000000000 1e9562a8ffffffff, 0x480: f1, 0x4c0: 0300000000000000 eea2b3b2ffffffff}}
  - name: a word atomic as an atomic's operand, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: de7971a2, 0x480: 3c10fdba}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; sd.add [a3], a0; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; sd.add [a6], a4; C.BSTOP
    expect: {a0: 0xffffffffa27179de, a4: 0xffffffffbafd103c, x3: 1, memory: {0x400: e1, 0x440: de7971a2ffffffff, 0x480: 3f, 0x4c0: 3c10fdbaffffffff}}
  - name: a word atomic as a CAS's new value, at 1 to 2
    given: {a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, memory: {0x400: 0ab386b7, 0x480: 7d0531bd}}
    run: C.BSTART.STD FALL; lw.add [a1], a2, ->a0; casd [a3], zero, a0, ->zero; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; casd [a6], zero, a4, ->zero; C.BSTOP
    expect: {a0: 0xffffffffb786b30a, a4: 0xffffffffbd31057d, x3: 1, memory: {0x400: 0d, 0x440: 0ab386b7ffffffff, 0x480: 80, 0x4c0: 7d0531bdffffffff}}
  - name: a word atomic as a condition's left, at 1 to 2
    given: {a3: 0xffffffffaf54a005, a4: -91, a6: 0xffffffffa69bf9b2, memory: {0x400: 05a054af, 0x440: b2f99ba6}}
    run: C.BSTART COND, 128; lw.add [a1], a2, ->a0; setc.ne a0, a3; C.BSTOP; C.BSTART COND, 128; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; setc.ne a4, a6; C.BSTOP
    expect: {a0: 0xffffffffaf54a005, a4: 0xffffffffa69bf9b2, x3: 1, memory: {0x400: 08, 0x440: b5}}
  - name: a word atomic as a condition's right, at 1 to 2
    given: {a3: 0xffffffffad10bc9e, a4: -91, a6: 0xffffffffa2fd4b17, memory: {0x400: 9ebc10ad, 0x440: 174bfda2}}
    run: C.BSTART COND, 128; lw.add [a1], a2, ->a0; setc.ne a3, a0; C.BSTOP; C.BSTART COND, 128; lw.add [a5], a2, ->a4; addi x3, 1, ->x3; setc.ne a6, a4; C.BSTOP
    expect: {a0: 0xffffffffad10bc9e, a4: 0xffffffffa2fd4b17, x3: 1, memory: {0x400: a1, 0x440: 1a}}
  - name: a word atomic as a system register's value, at 1 to 2
    given: {a4: -91, memory: {0x400: f7001fb3, 0x440: d0a447a5}}
    run: |
      C.BSTART.SYS FALL
      lw.add [a1], a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      lw.add [a5], a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0xffffffffb31f00f7, a3: 0xffffffffb31f00f7, a4: 0xffffffffa547a4d0, a6: 0xffffffffa547a4d0, x3: 1, memory: {0x400: fa, 0x440: d3}}
- rule: Two pushes by one instruction move every older entry at once
  given: {memory: {0x400: 4d00000000000000 63}}
  cases:
  - name: HL.MUL to T and T, at 1
    given: {a0: 0xc1359de9c}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.mul a0, a0, ->t, t
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.mul a0, a0, ->t, t
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.mul a0, a0, ->t, t
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.mul a0, a0, ->t, t
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0x1caac84df510f091, a3: 0xd1e35537b20ae110, a4: 0xfffffffffffffa0d, a5: 0xffffffffffff6f05, t: [0x91, 0xd1e35537b20aef10, 12, 5]}
  - name: HL.MUL to T and T, at 2
    given: {a0: 0x394a038b3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.mul a0, a0, ->t, t
      addi x3, 1, ->x3
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.mul a0, a0, ->t, t
      addi x3, 1, ->x3
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.mul a0, a0, ->t, t
      addi x3, 1, ->x3
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.mul a0, a0, ->t, t
      addi x3, 1, ->x3
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xf505f81bb132d70c, a3: 0xd20afa07e44ebf29, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffff405, x3: 4, t: [12, 0xd20afa07e44ecd29, 12, 5]}
  - name: HL.MUL to U and U, at 1
    given: {a0: 0x4f7261e7d}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.mul a0, a0, ->u, u
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.mul a0, a0, ->u, u
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.mul a0, a0, ->u, u
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.mul a0, a0, ->u, u
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0x347795b94276f718, a3: 0xa7cb886a46bd7b09, a4: 0xfffffffffffffa0d, a5: 0xffffffffffffe805, u: [24, 0xa7cb886a46bd8909, 12, 5]}
  - name: HL.MUL to U and U, at 2
    given: {a0: 0xb6cd2007f}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.mul a0, a0, ->u, u
      addi x3, 1, ->x3
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.mul a0, a0, ->u, u
      addi x3, 1, ->x3
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.mul a0, a0, ->u, u
      addi x3, 1, ->x3
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.mul a0, a0, ->u, u
      addi x3, 1, ->x3
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xb2186607a3c0ff82, a3: 0x884de799f85c3101, a4: 0xfffffffffffffa0d, a5: 0xffffffffffff7e05, x3: 4, u: [0x82, 0x884de799f85c3f01, 12, 5]}
  - name: HL.MUL to T and U, at 1
    given: {a0: 0x2cc9dde2d}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.mul a0, a0, ->t, u
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.mul a0, a0, ->t, u
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.mul a0, a0, ->t, u
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.mul a0, a0, ->t, u
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xd6037425fc0404e9, a3: 0xfffffffffffff90e, a4: -250, a5: 0xfffffffffffff900, t: [0xd6037425fc0413e9, 12, 5, 0], u: [7, 12, 5, 0]}
  - name: HL.MUL to T and U, at 2
    given: {a0: 0x990d3f134}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.mul a0, a0, ->t, u
      addi x3, 1, ->x3
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.mul a0, a0, ->t, u
      addi x3, 1, ->x3
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.mul a0, a0, ->t, u
      addi x3, 1, ->x3
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.mul a0, a0, ->t, u
      addi x3, 1, ->x3
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0x80d61479fefae390, a3: 0xfffffffffffff90e, a4: -250, a5: 0xffffffffffffa500, x3: 4, t: [0x80d61479fefaf290, 12, 5, 0], u: [91, 12, 5, 0]}
  - name: HL.DIV to T and T, at 1
    given: {a0: 0x865999f27}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.div a0, a1, ->t, t
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.div a0, a1, ->t, t
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.div a0, a1, ->t, t
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.div a0, a1, ->t, t
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffde6999c27, a3: 0x2195867, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffcd905, t: [0x327, 0x2196667, 12, 5]}
  - name: HL.DIV to T and T, at 2
    given: {a0: 0xc566189df}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.div a0, a1, ->t, t
      addi x3, 1, ->x3
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.div a0, a1, ->t, t
      addi x3, 1, ->x3
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.div a0, a1, ->t, t
      addi x3, 1, ->x3
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.div a0, a1, ->t, t
      addi x3, 1, ->x3
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffcea679fdf, a3: 0x3158a62, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffe2105, x3: 4, t: [0x1df, 0x3159862, 12, 5]}
  - name: HL.DIV to U and U, at 1
    given: {a0: 0x7164c19c3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.div a0, a1, ->u, u
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.div a0, a1, ->u, u
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.div a0, a1, ->u, u
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.div a0, a1, ->u, u
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffe3a6cfbc3, a3: 0x1c58506, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffe3d05, u: [0x1c3, 0x1c59306, 12, 5]}
  - name: HL.DIV to U and U, at 2
    given: {a0: 0xe3c59332f}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.div a0, a1, ->u, u
      addi x3, 1, ->x3
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.div a0, a1, ->u, u
      addi x3, 1, ->x3
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.div a0, a1, ->u, u
      addi x3, 1, ->x3
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.div a0, a1, ->u, u
      addi x3, 1, ->x3
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffc70e9b72f, a3: 0x38f084c, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffcd105, x3: 4, u: [0x32f, 0x38f164c, 12, 5]}
  - name: HL.DIV to T and U, at 1
    given: {a0: 0x5b93fc77a}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.div a0, a1, ->t, u
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.div a0, a1, ->t, u
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.div a0, a1, ->t, u
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.div a0, a1, ->t, u
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0x16e40f1, a3: 0xfffffffffffff90e, a4: -250, a5: 0xfffffffffffc8600, t: [0x16e4ff1, 12, 5, 0], u: [0x37a, 12, 5, 0]}
  - name: HL.DIV to T and U, at 2
    given: {a0: 0x5492a6b64}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.div a0, a1, ->t, u
      addi x3, 1, ->x3
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.div a0, a1, ->t, u
      addi x3, 1, ->x3
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.div a0, a1, ->t, u
      addi x3, 1, ->x3
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.div a0, a1, ->t, u
      addi x3, 1, ->x3
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0x1523b9a, a3: 0xfffffffffffff90e, a4: -250, a5: 0xfffffffffffc9c00, x3: 4, t: [0x1524a9a, 12, 5, 0], u: [0x364, 12, 5, 0]}
  - name: HL.LDIP to T and T, at 1
    given: {a0: 0x6a7dde43b}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.ldip [a1, 0], ->t, t
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.ldip [a1, 0], ->t, t
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.ldip [a1, 0], ->t, t
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.ldip [a1, 0], ->t, t
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb363, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xffffffffffff9d05, t: [99, 77, 12, 5]}
  - name: HL.LDIP to T and T, at 2
    given: {a0: 0xf7d7f63cf}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.ldip [a1, 0], ->t, t
      addi x3, 1, ->x3
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.ldip [a1, 0], ->t, t
      addi x3, 1, ->x3
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.ldip [a1, 0], ->t, t
      addi x3, 1, ->x3
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.ldip [a1, 0], ->t, t
      addi x3, 1, ->x3
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb363, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xffffffffffff9d05, x3: 4, t: [99, 77, 12, 5]}
  - name: HL.LDIP to U and U, at 1
    given: {a0: 0x33abd1576}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldip [a1, 0], ->u, u
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldip [a1, 0], ->u, u
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldip [a1, 0], ->u, u
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldip [a1, 0], ->u, u
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb363, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xffffffffffff9d05, u: [99, 77, 12, 5]}
  - name: HL.LDIP to U and U, at 2
    given: {a0: 0x2aba8b317}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldip [a1, 0], ->u, u
      addi x3, 1, ->x3
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldip [a1, 0], ->u, u
      addi x3, 1, ->x3
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldip [a1, 0], ->u, u
      addi x3, 1, ->x3
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldip [a1, 0], ->u, u
      addi x3, 1, ->x3
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb363, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xffffffffffff9d05, x3: 4, u: [99, 77, 12, 5]}
  - name: HL.LDIP to T and U, at 1
    given: {a0: 0xb781dc38}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldip [a1, 0], ->t, u
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldip [a1, 0], ->t, u
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldip [a1, 0], ->t, u
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldip [a1, 0], ->t, u
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffffffff14d, a3: 0xfffffffffffff90e, a4: -250, a5: 0xffffffffffff9d00, t: [77, 12, 5, 0], u: [99, 12, 5, 0]}
  - name: HL.LDIP to T and U, at 2
    given: {a0: 0x53105dce5}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldip [a1, 0], ->t, u
      addi x3, 1, ->x3
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldip [a1, 0], ->t, u
      addi x3, 1, ->x3
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldip [a1, 0], ->t, u
      addi x3, 1, ->x3
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldip [a1, 0], ->t, u
      addi x3, 1, ->x3
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffffffff14d, a3: 0xfffffffffffff90e, a4: -250, a5: 0xffffffffffff9d00, x3: 4, t: [77, 12, 5, 0], u: [99, 12, 5, 0]}
  - name: HL.LDI.PO to T and T, at 1
    given: {a0: 0xb7f2fcc14}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.ldi.po [a1, 1], ->t, t
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.ldi.po [a1, 1], ->t, t
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.ldi.po [a1, 1], ->t, t
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.ldi.po [a1, 1], ->t, t
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb708, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffbf805, t: [0x408, 77, 12, 5]}
  - name: HL.LDI.PO to T and T, at 2
    given: {a0: 0xdd8dcd7f9}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      hl.ldi.po [a1, 1], ->t, t
      addi x3, 1, ->x3
      sub t#1, t#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      hl.ldi.po [a1, 1], ->t, t
      addi x3, 1, ->x3
      sub t#2, t#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      hl.ldi.po [a1, 1], ->t, t
      addi x3, 1, ->x3
      sub t#3, t#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      hl.ldi.po [a1, 1], ->t, t
      addi x3, 1, ->x3
      sub t#4, t#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb708, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffbf805, x3: 4, t: [0x408, 77, 12, 5]}
  - name: HL.LDI.PO to U and U, at 1
    given: {a0: 0x6c3c24e}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldi.po [a1, 1], ->u, u
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldi.po [a1, 1], ->u, u
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldi.po [a1, 1], ->u, u
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldi.po [a1, 1], ->u, u
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb708, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffbf805, u: [0x408, 77, 12, 5]}
  - name: HL.LDI.PO to U and U, at 2
    given: {a0: 0x7a4bc68b8}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldi.po [a1, 1], ->u, u
      addi x3, 1, ->x3
      sub u#1, u#2<<8, ->a2
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldi.po [a1, 1], ->u, u
      addi x3, 1, ->x3
      sub u#2, u#3<<8, ->a3
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldi.po [a1, 1], ->u, u
      addi x3, 1, ->x3
      sub u#3, u#4<<8, ->a4
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldi.po [a1, 1], ->u, u
      addi x3, 1, ->x3
      sub u#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xffffffffffffb708, a3: 0xfffffffffffff24d, a4: 0xfffffffffffffa0d, a5: 0xfffffffffffbf805, x3: 4, u: [0x408, 77, 12, 5]}
  - name: HL.LDI.PO to T and U, at 1
    given: {a0: 0x6b0d5b493}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldi.po [a1, 1], ->t, u
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldi.po [a1, 1], ->t, u
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldi.po [a1, 1], ->t, u
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldi.po [a1, 1], ->t, u
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffffffff14d, a3: 0xfffffffffffff90e, a4: -250, a5: 0xfffffffffffbf800, t: [77, 12, 5, 0], u: [0x408, 12, 5, 0]}
  - name: HL.LDI.PO to T and U, at 2
    given: {a0: 0xe01d61994}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      c.movi 3, ->t
      c.movi 8, ->t
      c.movi 15, ->t
      c.movi 0, ->u
      c.movi 3, ->u
      c.movi 8, ->u
      c.movi 15, ->u
      hl.ldi.po [a1, 1], ->t, u
      addi x3, 1, ->x3
      sub t#1, u#2<<8, ->a2
      c.movi -1, ->t
      c.movi 2, ->t
      c.movi 7, ->t
      c.movi 14, ->t
      c.movi -1, ->u
      c.movi 2, ->u
      c.movi 7, ->u
      c.movi 14, ->u
      hl.ldi.po [a1, 1], ->t, u
      addi x3, 1, ->x3
      sub t#2, u#3<<8, ->a3
      c.movi -2, ->t
      c.movi 1, ->t
      c.movi 6, ->t
      c.movi 13, ->t
      c.movi -2, ->u
      c.movi 1, ->u
      c.movi 6, ->u
      c.movi 13, ->u
      hl.ldi.po [a1, 1], ->t, u
      addi x3, 1, ->x3
      sub t#3, u#4<<8, ->a4
      c.movi -3, ->t
      c.movi 0, ->t
      c.movi 5, ->t
      c.movi 12, ->t
      c.movi -3, ->u
      c.movi 0, ->u
      c.movi 5, ->u
      c.movi 12, ->u
      hl.ldi.po [a1, 1], ->t, u
      addi x3, 1, ->x3
      sub t#4, u#1<<8, ->a5
      C.BSTOP
    expect: {a2: 0xfffffffffffff14d, a3: 0xfffffffffffff90e, a4: -250, a5: 0xfffffffffffbf800, x3: 4, t: [77, 12, 5, 0], u: [0x408, 12, 5, 0]}
- rule: The second of two instructions that a core may fuse reads its own sources
  given: {a0: 5, a1: 0x100000001079b9, a5: 5}
  cases:
  - name: DIV, then DIV
    given: {a0: 0xc7072c8b40009e37, a5: 0xc7072c8b40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a2
      div a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a0
      div a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a1
      div a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      div t#2, t#1, ->t
      div t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a3
      xori a0, 16, ->a0
      div a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a4
      xori a1, 16, ->a1
      div a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xfffffffffffffc71, a3: 0xfffffffffffffc71, a4: 0xfffffffffffffc71, a7: 0xfffffffffffffc71, s1: 0x10027aedf1f2e6, s2: 0xfffffb80fbc8e76c, s3: 0xfffffffffffffc71, s4: 0xfffffffffffffc71, t: [0xfffffffffffffc71, 0x100000001079b9, 0xc7072c8b40009e37]}
  - name: DIV, then REM
    given: {a0: 0xebd9932240009e37, a5: 0xebd9932240009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a2
      rem a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a0
      rem a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a1
      rem a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      div t#2, t#1, ->t
      rem t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a3
      xori a0, 16, ->a0
      rem a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      div a0, a1, ->a4
      xori a1, 16, ->a1
      rem a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xfffffffffffffebe, a3: 0xfffffffffffffebe, a4: 0xfffffffffffffebe, a7: 0xfff9932254b9b8e9, s0: 0xfffffffffffffebe, s1: -205, s2: 0x8f, s3: 0xfff9932254b9b8d9, s4: 0xfff9932254b9a4c9, t: [0xfffffffffffffebe, 0x100000001079b9, 0xebd9932240009e37]}
  - name: REM, then DIV
    given: {a0: 0xf6b8c0e440009e37, a5: 0xf6b8c0e440009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a2
      div a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a0
      div a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a1
      div a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      rem t#2, t#1, ->t
      div t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a3
      xori a0, 16, ->a0
      div a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a4
      xori a1, 16, ->a1
      div a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xfff8c0e44986fd2b, a3: 0xfff8c0e44986fd2b, a4: 0xfff8c0e44986fd2b, a7: -148, s1: 0x147, s2: -2, s3: -148, s4: -148, t: [0xfff8c0e44986fd2b, 0x100000001079b9, 0xf6b8c0e440009e37]}
  - name: REM, then REM
    given: {a0: 0xc5f6de6940009e37, a5: 0xc5f6de6940009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a2
      rem a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a0
      rem a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a1
      rem a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      rem t#2, t#1, ->t
      rem t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a3
      xori a0, 16, ->a0
      rem a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      rem a0, a1, ->a4
      xori a1, 16, ->a1
      rem a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xfff6de697bb9dcd7, a3: 0xfff6de697bb9dcd7, a4: 0xfff6de697bb9dcd7, a7: 0xfff6de697bb9dcd7, s0: 0xfff6de697bb9dcd7, s1: 0xffff5603e9c213ca, s2: 0x6de697bca5690, s3: 0xfff6de697bb9dcc7, s4: 0xfff6de697bb9a2d7, t: [0xfff6de697bb9dcd7, 0x100000001079b9, 0xc5f6de6940009e37]}
  - name: DIVU, then DIVU
    given: {a0: 0xe8c239fc40009e37, a5: 0xe8c239fc40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a2
      divu a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a0
      divu a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a1
      divu a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      divu t#2, t#1, ->t
      divu t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a3
      xori a0, 16, ->a0
      divu a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a4
      xori a1, 16, ->a1
      divu a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xe8c, a3: 0xe8c, a4: 0xe8c, a7: 0xe8c, s1: 0x1000272ec33b29, s2: 0x119928f8a58, s3: 0xe8c, s4: 0xe8c, t: [0xe8c, 0x100000001079b9, 0xe8c239fc40009e37]}
  - name: DIVU, then REMU
    given: {a0: 0xde4c229d40009e37, a5: 0xde4c229d40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a2
      remu a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a0
      remu a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a1
      remu a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      divu t#2, t#1, ->t
      remu t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a3
      xori a0, 16, ->a0
      remu a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divu a0, a1, ->a4
      xori a1, 16, ->a1
      remu a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xde4, a3: 0xde4, a4: 0xde4, a7: 0xc229c5b25d073, s0: 0xde4, s1: 0xab, s2: 0xcdd, s3: 0xc229c5b25d063, s4: 0xc229c5b26aeb3, t: [0xde4, 0x100000001079b9, 0xde4c229d40009e37]}
  - name: REMU, then DIVU
    given: {a0: 0xc89de6f740009e37, a5: 0xc89de6f740009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a2
      divu a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a0
      divu a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a1
      divu a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      remu t#2, t#1, ->t
      divu t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a3
      xori a0, 16, ->a0
      divu a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a4
      xori a1, 16, ->a1
      divu a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xde6f6717ace36, a3: 0xde6f6717ace36, a4: 0xde6f6717ace36, a7: 0xc89, s1: 0xe6e, s2: 1, s3: 0xc89, s4: 0xc89, t: [0xde6f6717ace36, 0x100000001079b9, 0xc89de6f740009e37]}
  - name: REMU, then REMU
    given: {a0: 0xdc2948d640009e37, a5: 0xdc2948d640009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a2
      remu a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a0
      remu a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a1
      remu a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      remu t#2, t#1, ->t
      remu t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a3
      xori a0, 16, ->a0
      remu a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remu a0, a1, ->a4
      xori a1, 16, ->a1
      remu a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x948d55d55fb05, a3: 0x948d55d55fb05, a4: 0x948d55d55fb05, a7: 0x948d55d55fb05, s0: 0x948d55d55fb05, s1: 0x455c32b52b5a9, s2: 0x6b72aa2ba7eb4, s3: 0x948d55d55faf5, s4: 0x948d55d56d725, t: [0x948d55d55fb05, 0x100000001079b9, 0xdc2948d640009e37]}
  - name: DIVW, then DIVW
    given: {a0: 0xe7355dc040009e37, a5: 0xe7355dc040009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a2
      divw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a0
      divw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a1
      divw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      divw t#2, t#1, ->t
      divw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a3
      xori a0, 16, ->a0
      divw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a4
      xori a1, 16, ->a1
      divw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x3e2, a3: 0x3e2, a4: 0x3e2, a7: 0x3e2, s1: 0x107bc7, s2: 0x43e, s3: 0x3e2, s4: 0x3e2, t: [0x3e2, 0x100000001079b9, 0xe7355dc040009e37]}
  - name: DIVW, then REMW
    given: {a0: 0xc2c92f4c40009e37, a5: 0xc2c92f4c40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a2
      remw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a0
      remw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a1
      remw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      divw t#2, t#1, ->t
      remw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a3
      xori a0, 16, ->a0
      remw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divw a0, a1, ->a4
      xori a1, 16, ->a1
      remw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x3e2, a3: 0x3e2, a4: 0x3e2, a7: 0x7fde5, s0: 0x3e2, s1: 0x389, s2: 0xfd, s3: 0x7fdd5, s4: 0x83c05, t: [0x3e2, 0x100000001079b9, 0xc2c92f4c40009e37]}
  - name: REMW, then DIVW
    given: {a0: 0xd434c43b40009e37, a5: 0xd434c43b40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a2
      divw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a0
      divw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a1
      divw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      remw t#2, t#1, ->t
      divw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a3
      xori a0, 16, ->a0
      divw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a4
      xori a1, 16, ->a1
      divw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x7fde5, a3: 0x7fde5, a4: 0x7fde5, a7: 0x3e2, s1: 0x802, s2: 2, s3: 0x3e2, s4: 0x3e2, t: [0x7fde5, 0x100000001079b9, 0xd434c43b40009e37]}
  - name: REMW, then REMW
    given: {a0: 0xfa74e2f240009e37, a5: 0xfa74e2f240009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a2
      remw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a0
      remw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a1
      remw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      remw t#2, t#1, ->t
      remw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a3
      xori a0, 16, ->a0
      remw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remw a0, a1, ->a4
      xori a1, 16, ->a1
      remw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x7fde5, a3: 0x7fde5, a4: 0x7fde5, a7: 0x7fde5, s0: 0x7fde5, s1: 0x17a6d, s2: 0x7def, s3: 0x7fdd5, s4: 0x83c05, t: [0x7fde5, 0x100000001079b9, 0xfa74e2f240009e37]}
  - name: DIVUW, then DIVUW
    given: {a0: 0xfa97f4f040009e37, a5: 0xfa97f4f040009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a2
      divuw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a0
      divuw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a1
      divuw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      divuw t#2, t#1, ->t
      divuw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a3
      xori a0, 16, ->a0
      divuw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a4
      xori a1, 16, ->a1
      divuw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x3e2, a3: 0x3e2, a4: 0x3e2, a7: 0x3e2, s1: 0x107bc7, s2: 0x43e, s3: 0x3e2, s4: 0x3e2, t: [0x3e2, 0x100000001079b9, 0xfa97f4f040009e37]}
  - name: DIVUW, then REMUW
    given: {a0: 0xcf2a22ff40009e37, a5: 0xcf2a22ff40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a2
      remuw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a0
      remuw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a1
      remuw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      divuw t#2, t#1, ->t
      remuw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a3
      xori a0, 16, ->a0
      remuw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      divuw a0, a1, ->a4
      xori a1, 16, ->a1
      remuw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x3e2, a3: 0x3e2, a4: 0x3e2, a7: 0x7fde5, s0: 0x3e2, s1: 0x389, s2: 0xfd, s3: 0x7fdd5, s4: 0x83c05, t: [0x3e2, 0x100000001079b9, 0xcf2a22ff40009e37]}
  - name: REMUW, then DIVUW
    given: {a0: 0xcbe343e440009e37, a5: 0xcbe343e440009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a2
      divuw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a0
      divuw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a1
      divuw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      remuw t#2, t#1, ->t
      divuw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a3
      xori a0, 16, ->a0
      divuw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a4
      xori a1, 16, ->a1
      divuw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x7fde5, a3: 0x7fde5, a4: 0x7fde5, a7: 0x3e2, s1: 0x802, s2: 2, s3: 0x3e2, s4: 0x3e2, t: [0x7fde5, 0x100000001079b9, 0xcbe343e440009e37]}
  - name: REMUW, then REMUW
    given: {a0: 0xd8bbb9aa40009e37, a5: 0xd8bbb9aa40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a2
      remuw a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a0
      remuw a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a1
      remuw a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      remuw t#2, t#1, ->t
      remuw t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a3
      xori a0, 16, ->a0
      remuw a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      remuw a0, a1, ->a4
      xori a1, 16, ->a1
      remuw a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x7fde5, a3: 0x7fde5, a4: 0x7fde5, a7: 0x7fde5, s0: 0x7fde5, s1: 0x17a6d, s2: 0x7def, s3: 0x7fdd5, s4: 0x83c05, t: [0x7fde5, 0x100000001079b9, 0xd8bbb9aa40009e37]}
  - name: MUL, then MUL
    given: {a0: 0xdf455e3a40009e37, a5: 0xdf455e3a40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a2
      mul a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a0
      mul a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a1
      mul a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      mul t#2, t#1, ->t
      mul t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a3
      xori a0, 16, ->a0
      mul a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a4
      xori a1, 16, ->a1
      mul a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xe9bea0626eaa54bf, a3: 0xe9bea0626eaa54bf, a4: 0xe9bea0626eaa54bf, a7: 0xe9bea0626eaa54bf, s0: 0x56a75815c7158507, s1: 0x50cc1fe8a6e61709, s2: 0x56a75815c7158507, s3: 0xe8bea0626da2b92f, s4: 0xf568bcbe6ea0714f, t: [0xe9bea0626eaa54bf, 0x100000001079b9, 0xdf455e3a40009e37]}
  - name: MUL, then HL.MUL
    given: {a0: 0xc63b171a40009e37, a5: 0xc63b171a40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a2
      hl.mul a0, a1, ->zero, a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a0
      hl.mul a0, a1, ->zero, s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a1
      hl.mul a0, a1, ->zero, s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      mul t#2, t#1, ->t
      hl.mul t#2, t#1, ->zero, s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a3
      xori a0, 16, ->a0
      hl.mul a0, a1, ->zero, s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mul a0, a1, ->a4
      xori a1, 16, ->a1
      hl.mul a0, a1, ->zero, s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0x83b31a426eaa54bf, a3: 0x83b31a426eaa54bf, a4: 0x83b31a426eaa54bf, a7: 0xfffc63b171a04843, s0: 0xfff83b31a41eeabc, s1: 0x1c0cbb1c58b6067d, s2: 0xfff83b31a41eeabc, s3: 0xfffc63b171a04843, s4: 0xfffc63b171a04847, t: [0x83b31a426eaa54bf, 0x100000001079b9, 0xc63b171a40009e37]}
  - name: HL.MUL, then MUL
    given: {a0: 0xe457402b40009e37, a5: 0xe457402b40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a2
      mul a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a0
      mul a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a1
      mul a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      hl.mul t#2, t#1, ->zero, t
      mul t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a3
      xori a0, 16, ->a0
      mul a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a4
      xori a1, 16, ->a1
      mul a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xfffe457402b23857, a3: 0xfffe457402b23857, a4: 0xfffe457402b23857, a7: 0x2685d08b6eaa54bf, s0: 0xa44313fb4dbd5df, s1: 0x92c14a49530fccb1, s2: 0xa44313fb4dbd5df, s3: 0x2585d08b6da2b92f, s4: 0xe111cdd76ea0714f, t: [0xfffe457402b23857, 0x100000001079b9, 0xe457402b40009e37]}
  - name: HL.MUL, then HL.MUL
    given: {a0: 0xdd9464e440009e37, a5: 0xdd9464e440009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a2
      hl.mul a0, a1, ->zero, a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a0
      hl.mul a0, a1, ->zero, s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a1
      hl.mul a0, a1, ->zero, s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      hl.mul t#2, t#1, ->zero, t
      hl.mul t#2, t#1, ->zero, s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a3
      xori a0, 16, ->a0
      hl.mul a0, a1, ->zero, s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mul a0, a1, ->zero, a4
      xori a1, 16, ->a1
      hl.mul a0, a1, ->zero, s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xfffdd9464e41c8f2, a3: 0xfffdd9464e41c8f2, a4: 0xfffdd9464e41c8f2, a7: 0xfffdd9464e41c8f2, s0: 0xffffffdd9464e3f9, s1: 0x4a0c26e6af0e, s2: 0xffffffdd9464e3f9, s3: 0xfffdd9464e41c8f2, s4: 0xfffdd9464e41c8f4, t: [0xfffdd9464e41c8f2, 0x100000001079b9, 0xdd9464e440009e37]}
  - name: MULU, then MULU
    given: {a0: 0xd850b7ab40009e37, a5: 0xd850b7ab40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a2
      mulu a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a0
      mulu a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a1
      mulu a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      mulu t#2, t#1, ->t
      mulu t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a3
      xori a0, 16, ->a0
      mulu a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a4
      xori a1, 16, ->a1
      mulu a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xd748ac0b6eaa54bf, a3: 0xd748ac0b6eaa54bf, a4: 0xd748ac0b6eaa54bf, a7: 0xd748ac0b6eaa54bf, s0: 0xf97ca636c7158507, s1: 0x4881be86a6e61709, s2: 0xf97ca636c7158507, s3: 0xd648ac0b6da2b92f, s4: 0x523d31576ea0714f, t: [0xd748ac0b6eaa54bf, 0x100000001079b9, 0xd850b7ab40009e37]}
  - name: MULU, then HL.MULU
    given: {a0: 0xf148e36240009e37, a5: 0xf148e36240009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a2
      hl.mulu a0, a1, ->zero, a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a0
      hl.mulu a0, a1, ->zero, s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a1
      hl.mulu a0, a1, ->zero, s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      mulu t#2, t#1, ->t
      hl.mulu t#2, t#1, ->zero, s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a3
      xori a0, 16, ->a0
      hl.mulu a0, a1, ->zero, s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      mulu a0, a1, ->a4
      xori a1, 16, ->a1
      hl.mulu a0, a1, ->zero, s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xeab9c24a6eaa54bf, a3: 0xeab9c24a6eaa54bf, a4: 0xeab9c24a6eaa54bf, a7: 0xf148e36338751, s0: 0xeab9c24b605dc, s1: 0xdd3bb4a38430dbf2, s2: 0xeab9c24b605dc, s3: 0xf148e36338751, s4: 0xf148e36338742, t: [0xeab9c24a6eaa54bf, 0x100000001079b9, 0xf148e36240009e37]}
  - name: HL.MULU, then MULU
    given: {a0: 0xf4b3033040009e37, a5: 0xf4b3033040009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a2
      mulu a0, a1, ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a0
      mulu a0, a1, ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a1
      mulu a0, a1, ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      hl.mulu t#2, t#1, ->zero, t
      mulu t#2, t#1, ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a3
      xori a0, 16, ->a0
      mulu a0, a1, ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a4
      xori a1, 16, ->a1
      mulu a0, a1, ->s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xf4b303313bf93, a3: 0xf4b303313bf93, a4: 0xf4b303313bf93, a7: 0x88531c286eaa54bf, s0: 0xf1ca4f353801ec3b, s1: 0x5f317b55e97ae295, s2: 0xf1ca4f353801ec3b, s3: 0x87531c286da2b92f, s4: 0x3d22e9246ea0714f, t: [0xf4b303313bf93, 0x100000001079b9, 0xf4b3033040009e37]}
  - name: HL.MULU, then HL.MULU
    given: {a0: 0xcf400b9f40009e37, a5: 0xcf400b9f40009e37, a6: 0x100000001079b9}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a2
      hl.mulu a0, a1, ->zero, a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a0
      hl.mulu a0, a1, ->zero, s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a1
      hl.mulu a0, a1, ->zero, s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      hl.mulu t#2, t#1, ->zero, t
      hl.mulu t#2, t#1, ->zero, s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a3
      xori a0, 16, ->a0
      hl.mulu a0, a1, ->zero, s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      hl.mulu a0, a1, ->zero, a4
      xori a1, 16, ->a1
      hl.mulu a0, a1, ->zero, s4
      C.BSTOP
    expect: {a1: 0x100000001079a9, a2: 0xcf400ba015695, a3: 0xcf400ba015695, a4: 0xcf400ba015695, a7: 0xcf400ba015695, s0: 0xcf400ba0ea, s1: 0xa7c8a2d2066d1, s2: 0xcf400ba0ea, s3: 0xcf400ba015695, s4: 0xcf400ba015688, t: [0xcf400ba015695, 0x100000001079b9, 0xcf400b9f40009e37]}
  - name: CMP.EQ, then SETC.EQ
    given: {a1: 5}
    run: |
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.eq a0, a1, ->a2
      setc.eq a0, a1
      lsrget 2, ->a6
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.eq a0, a1, ->a0
      setc.eq a0, a1
      lsrget 2, ->a7
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.eq a0, a1, ->a1
      setc.eq a0, a1
      lsrget 2, ->s0
      C.BSTOP
      C.BSTART COND, 128
      (c.movr a5, ->t)*2
      cmp.eq t#2, t#1, ->t
      setc.eq t#2, t#1
      lsrget 2, ->s1
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.eq a0, a1, ->a3
      xori a0, 16, ->a0
      setc.eq a0, a1
      lsrget 2, ->s2
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.eq a0, a1, ->a4
      xori a1, 16, ->a1
      setc.eq a0, a1
      lsrget 2, ->s3
      C.BSTOP
    expect: {tpc: 0x26c, a1: 21, a2: 1, a3: 1, a4: 1, a6: 0xa0, a7: 32, s0: 32, s1: 32, s2: 32, s3: 32, t: [1, 5, 5]}
  - name: CMP.NE, then SETC.NE
    given: {a1: 5}
    run: |
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.ne a0, a1, ->a2
      setc.ne a0, a1
      lsrget 2, ->a6
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.ne a0, a1, ->a0
      setc.ne a0, a1
      lsrget 2, ->a7
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.ne a0, a1, ->a1
      setc.ne a0, a1
      lsrget 2, ->s0
      C.BSTOP
      C.BSTART COND, 128
      (c.movr a5, ->t)*2
      cmp.ne t#2, t#1, ->t
      setc.ne t#2, t#1
      lsrget 2, ->s1
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.ne a0, a1, ->a3
      xori a0, 16, ->a0
      setc.ne a0, a1
      lsrget 2, ->s2
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.ne a0, a1, ->a4
      xori a1, 16, ->a1
      setc.ne a0, a1
      lsrget 2, ->s3
      C.BSTOP
    expect: {tpc: 0x614, a1: 21, a6: 32, a7: 0xa0, s0: 0xa0, s1: 0xa0, s2: 0xa0, s3: 0xa0, t: [0, 5, 5]}
  - name: CMP.LT, then SETC.LT
    given: {a1: 5}
    run: |
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.lt a0, a1, ->a2
      setc.lt a0, a1
      lsrget 2, ->a6
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.lt a0, a1, ->a0
      setc.lt a0, a1
      lsrget 2, ->a7
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.lt a0, a1, ->a1
      setc.lt a0, a1
      lsrget 2, ->s0
      C.BSTOP
      C.BSTART COND, 128
      (c.movr a5, ->t)*2
      cmp.lt t#2, t#1, ->t
      setc.lt t#2, t#1
      lsrget 2, ->s1
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.lt a0, a1, ->a3
      xori a0, 16, ->a0
      setc.lt a0, a1
      lsrget 2, ->s2
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.lt a0, a1, ->a4
      xori a1, 16, ->a1
      setc.lt a0, a1
      lsrget 2, ->s3
      C.BSTOP
    expect: {tpc: 0x354, a1: 21, a6: 32, a7: 0xa0, s0: 32, s1: 32, s2: 32, s3: 0xa0, t: [0, 5, 5]}
  - name: CMP.GEU, then SETC.GEU
    given: {a1: 5}
    run: |
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.geu a0, a1, ->a2
      setc.geu a0, a1
      lsrget 2, ->a6
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.geu a0, a1, ->a0
      setc.geu a0, a1
      lsrget 2, ->a7
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.geu a0, a1, ->a1
      setc.geu a0, a1
      lsrget 2, ->s0
      C.BSTOP
      C.BSTART COND, 128
      (c.movr a5, ->t)*2
      cmp.geu t#2, t#1, ->t
      setc.geu t#2, t#1
      lsrget 2, ->s1
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.geu a0, a1, ->a3
      xori a0, 16, ->a0
      setc.geu a0, a1
      lsrget 2, ->s2
      C.BSTOP
      C.BSTART COND, 128
      c.movr a5, ->a0
      c.movr a5, ->a1
      cmp.geu a0, a1, ->a4
      xori a1, 16, ->a1
      setc.geu a0, a1
      lsrget 2, ->s3
      C.BSTOP
    expect: {tpc: 0x52c, a1: 21, a2: 1, a3: 1, a4: 1, a6: 0xa0, a7: 32, s0: 0xa0, s1: 0xa0, s2: 0xa0, s3: 32, t: [1, 5, 5]}
  - name: LD, then LD
    given: {a0: 0x400, a1: 8, a5: 0x400, a6: 8, memory: {0x400: 0804000000000000 1004000000000000 1804000000000000 2004000000000000 2804000000000000 3004000000000000 3804000000000000 4004}}
    run: |
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      ld [a0, a1], ->a2
      ld [a0, a1], ->a7
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      ld [a0, a1], ->a0
      ld [a0, a1], ->s0
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      ld [a0, a1], ->a1
      ld [a0, a1], ->s1
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->t
      c.movr a6, ->t
      ld [t#2, t#1], ->t
      ld [t#2, t#1], ->s2
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      ld [a0, a1], ->a3
      xori a0, 16, ->a0
      ld [a0, a1], ->s3
      C.BSTOP
      C.BSTART.STD FALL
      c.movr a5, ->a0
      c.movr a6, ->a1
      ld [a0, a1], ->a4
      xori a1, 16, ->a1
      ld [a0, a1], ->s4
      C.BSTOP
    expect: {a1: 24, a2: 0x410, a3: 0x410, a4: 0x410, a7: 0x410, s0: 0x420, s2: 0x420, s3: 0x420, s4: 0x420, t: [0x410, 8, 0x400]}
