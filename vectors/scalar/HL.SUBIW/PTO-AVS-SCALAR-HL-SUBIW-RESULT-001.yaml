id: PTO-AVS-SCALAR-HL-SUBIW-RESULT-001
summary: "HL.SUBIW: limits, carries"
instruction: HL.SUBIW
origin: avs fill, with the model's results
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {sp: 0xed8a4e8100000000, a5: 0x9439cfb700000001, s2: 0x2a63923bffffffff, s8: 0x8d26136b7fffffff}
    run: |
      hl.subiw sp, 0, ->a0
      hl.subiw sp, 1, ->a1
      hl.subiw sp, 0x7fffff, ->a2
      hl.subiw sp, 0x800000, ->a3
      hl.subiw sp, 0xffffff, ->a4
      hl.subiw a5, 0, ->a6
      hl.subiw a5, 1, ->a7
      hl.subiw a5, 0x7fffff, ->ra
      hl.subiw a5, 0x800000, ->s0
      hl.subiw a5, 0xffffff, ->s1
      hl.subiw s2, 0, ->s3
      hl.subiw s2, 1, ->s4
      hl.subiw s2, 0x7fffff, ->s5
      hl.subiw s2, 0x800000, ->s6
      hl.subiw s2, 0xffffff, ->s7
      hl.subiw s8, 0, ->x0
      hl.subiw s8, 1, ->x1
      hl.subiw s8, 0x7fffff, ->x2
    expect: {a1: -1, a2: 0xffffffffff800001, a3: 0xffffffffff800000, a4: 0xffffffffff000001, a6: 1, ra: 0xffffffffff800002, s0: 0xffffffffff800001, s1: 0xffffffffff000002, s3: -1, s4: -2, s5: 0xffffffffff800000, s6: 0xffffffffff7fffff, s7: 0xffffffffff000000, x0: 0x7fffffff, x1: 0x7ffffffe, x2: 0x7f800000}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x8d26136b7fffffff, a2: 0x6ec882f80000000}
    run: |
      hl.subiw sp, 0x800000, ->a0
      hl.subiw sp, 0xffffff, ->a1
      hl.subiw a2, 0, ->a3
      hl.subiw a2, 1, ->a4
      hl.subiw a2, 0x7fffff, ->a5
      hl.subiw a2, 0x800000, ->a6
      hl.subiw a2, 0xffffff, ->a7
    expect: {a0: 0x7f7fffff, a1: 0x7f000000, a3: 0xffffffff80000000, a4: 0x7fffffff, a5: 0x7f800001, a6: 0x7f800000, a7: 0x7f000001}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xdc61da474768ee69, a2: 0x859e11db8971196}
    run: hl.subiw sp, 0xc0c2e5, ->a0; hl.subiw sp, 0x3f3d1a, ->a1; hl.subiw a2, 0xc0c2e5, ->a3; hl.subiw a2, 0x3f3d1a, ->a4
    expect: {a0: 0x46a82b84, a1: 0x4729b14f, a3: 0xffffffffb7d64eb1, a4: 0xffffffffb857d47c}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: hl.subiw sp, 1, ->a0; hl.subiw a1, 1, ->a2; hl.subiw a3, 1, ->a4
    expect: {a0: 0x7ffffffe, a2: -2, a4: -1}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0xffffffff80000000, a1: -91}
    run: hl.subiw a0, 1, ->a1
    expect: {a1: 0x7fffffff}
  - name: a borrow that ends at bit 1 to 11
    given: {sp: 0x3d9eb233ffaaaaaa, a1: 0x4e022a2fff555556, a3: 0x5f4e0d5dffaaaaac, a5: 0x46a9db9bff55555a, a7: 0x4016b3e1ffaaaab4, s0: 0x69df0a77ff55556a, s2: 0x2c48bc97ffaaaad4, s4: 0x7bc877f1ff5555aa, s6: 0x263e1b93ffaaab54, s8: 0x6aa4ad9fff5556aa, x1: 0x5632fcedffaaad54}
    run: |
      hl.subiw sp, 0x555555, ->a0
      hl.subiw a1, 0xaaaaab, ->a2
      hl.subiw a3, 0x555555, ->a4
      hl.subiw a5, 0xaaaaab, ->a6
      hl.subiw a7, 0x555555, ->ra
      hl.subiw s0, 0xaaaaab, ->s1
      hl.subiw s2, 0x555555, ->s3
      hl.subiw s4, 0xaaaaab, ->s5
      hl.subiw s6, 0x555555, ->s7
      hl.subiw s8, 0xaaaaab, ->x0
      hl.subiw x1, 0x555555, ->x2
    expect: {a0: 0xffffffffff555555, a2: 0xfffffffffeaaaaab, a4: 0xffffffffff555557, a6: 0xfffffffffeaaaaaf, ra: 0xffffffffff55555f, s1: 0xfffffffffeaaaabf, s3: 0xffffffffff55557f, s5: 0xfffffffffeaaaaff, s7: 0xffffffffff5555ff, x0: 0xfffffffffeaaabff, x2: 0xffffffffff5557ff}
  - name: a borrow that ends at bit 12 to 22
    given: {sp: 0x7ccf839ff555aaa, a1: 0x11afc6bdffaab554, a3: 0x54df708fff556aaa, a5: 0x289906a1ffaad554, a7: 0x5a4abd7bff55aaaa, s0: 0x58434f8dffab5554, s2: 0x6b00fed7ff56aaaa, s4: 0x3d6baad7ffad5554, s6: 0x4dbe5523ff5aaaaa, s8: 0x77b7999fffb55554, x1: 0x44e731a9ff6aaaaa}
    run: |
      hl.subiw sp, 0xaaaaab, ->a0
      hl.subiw a1, 0x555555, ->a2
      hl.subiw a3, 0xaaaaab, ->a4
      hl.subiw a5, 0x555555, ->a6
      hl.subiw a7, 0xaaaaab, ->ra
      hl.subiw s0, 0x555555, ->s1
      hl.subiw s2, 0xaaaaab, ->s3
      hl.subiw s4, 0x555555, ->s5
      hl.subiw s6, 0xaaaaab, ->s7
      hl.subiw s8, 0x555555, ->x0
      hl.subiw x1, 0xaaaaab, ->x2
    expect: {a0: 0xfffffffffeaaafff, a2: 0xffffffffff555fff, a4: 0xfffffffffeaabfff, a6: 0xffffffffff557fff, ra: 0xfffffffffeaaffff, s1: 0xffffffffff55ffff, s3: 0xfffffffffeabffff, s5: 0xffffffffff57ffff, s7: 0xfffffffffeafffff, x0: 0xffffffffff5fffff, x2: 0xfffffffffebfffff}
  - name: a borrow that ends at bit 23 to 32
    given: {sp: 0x1674d795ffd55554, a1: 0x3d9eb233ffaaaaaa, a3: 0x1352f5b9fe555554, a5: 0x5e3e13fcaaaaaa, a7: 0x33d1b5abf8555554, s0: 0x34a747b5f0aaaaaa, s2: 0x43fc4f3be0555554, s4: 0x46e2239dc0aaaaaa, s6: 0x5efd1c6f80555554, s8: 0xa08da10300aaaaaa}
    run: |
      hl.subiw sp, 0x555555, ->a0
      hl.subiw a1, 0xaaaaab, ->a2
      hl.subiw a3, 0x555555, ->a4
      hl.subiw a5, 0xaaaaab, ->a6
      hl.subiw a7, 0x555555, ->ra
      hl.subiw s0, 0xaaaaab, ->s1
      hl.subiw s2, 0x555555, ->s3
      hl.subiw s4, 0xaaaaab, ->s5
      hl.subiw s6, 0x555555, ->s7
      hl.subiw s8, 0xaaaaab, ->x0
    expect: {a0: 0xffffffffff7fffff, a2: 0xfffffffffeffffff, a4: 0xfffffffffdffffff, a6: 0xfffffffffbffffff, ra: 0xfffffffff7ffffff, s1: 0xffffffffefffffff, s3: 0xffffffffdfffffff, s5: 0xffffffffbfffffff, s7: 0x7fffffff, x0: -1}
