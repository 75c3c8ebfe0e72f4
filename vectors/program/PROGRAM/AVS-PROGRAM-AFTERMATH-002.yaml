id: AVS-PROGRAM-AFTERMATH-002
summary: "PROGRAM: after a trap, after a privileged access"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x401, a2: 0x10000000000}
expect: {fault: DataPage, address: 0xc00, a1: 1, ring: 1}
cases:
- rule: A trap leaves nothing to the accesses of its handler, nor to the next trap
  tags: [after-trap]
  given: {a1: -1, a3: 0x400, x2: 0x300, x3: 0x200, handled_traps: 2}
  cases:
  - name: an illegal instruction, then a misaligned load
    given: {memory: {0x400: 7620}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x2076, a5: 0x2076, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an illegal instruction, then an assertion
    given: {memory: {0x400: 123c}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x3c12, a5: 0x3c12, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an illegal instruction, then a breakpoint
    given: {memory: {0x400: 926a}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x6a92, a5: 0x6a92, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misplaced instruction, then a misaligned load
    given: {memory: {0x400: 1924}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      fence.i
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x2419, a5: 0x2419, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misplaced instruction, then an assertion
    given: {memory: {0x400: fc80}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      fence.i
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x80fc, a5: 0x80fc, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misplaced instruction, then a breakpoint
    given: {memory: {0x400: 8308}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      fence.i
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x883, a5: 0x883, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misaligned load, then a misaligned load
    given: {memory: {0x400: cf0c}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a0, 0], ->a1
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xccf, a5: 0xccf, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misaligned load, then an assertion
    given: {memory: {0x400: 4ea4}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a0, 0], ->a1
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xa44e, a5: 0xa44e, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misaligned load, then a breakpoint
    given: {memory: {0x400: b9fc}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a0, 0], ->a1
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xfcb9, a5: 0xfcb9, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misaligned store, then a misaligned load
    given: {memory: {0x400: b9db}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      sdi a2, [a0, 0]
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xdbb9, a5: 0xdbb9, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misaligned store, then an assertion
    given: {memory: {0x400: 58c0}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      sdi a2, [a0, 0]
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xc058, a5: 0xc058, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a misaligned store, then a breakpoint
    given: {memory: {0x400: 2348}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      sdi a2, [a0, 0]
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x4823, a5: 0x4823, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a load past memory, then a misaligned load
    tags: [memory-bound]
    given: {memory: {0x400: c7f4}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a2, 0], ->a1
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xf4c7, a5: 0xf4c7, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a load past memory, then an assertion
    tags: [memory-bound]
    given: {memory: {0x400: e8e6}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a2, 0], ->a1
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xe6e8, a5: 0xe6e8, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a load past memory, then a breakpoint
    tags: [memory-bound]
    given: {memory: {0x400: ade3}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a2, 0], ->a1
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xe3ad, a5: 0xe3ad, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an odd target, then a misaligned load
    given: {memory: {0x400: 5783}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      jr a0, 0
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x8357, a5: 0x8357, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an odd target, then an assertion
    given: {memory: {0x400: 53d8}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      jr a0, 0
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xd853, a5: 0xd853, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an odd target, then a breakpoint
    given: {memory: {0x400: f306}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      jr a0, 0
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x6f3, a5: 0x6f3, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an assertion, then a misaligned load
    given: {memory: {0x400: 840c}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xc84, a5: 0xc84, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an assertion, then an assertion
    given: {memory: {0x400: 60b8}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xb860, a5: 0xb860, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an assertion, then a breakpoint
    given: {memory: {0x400: b53f}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x3fb5, a5: 0x3fb5, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a breakpoint, then a misaligned load
    given: {memory: {0x400: 8f8e}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 13
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x8e8f, a5: 0x8e8f, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a breakpoint, then an assertion
    given: {memory: {0x400: b9ec}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 13
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xecb9, a5: 0xecb9, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a breakpoint, then a breakpoint
    given: {memory: {0x400: 9371}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 13
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x7193, a5: 0x7193, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a compressed breakpoint, then a misaligned load
    given: {memory: {0x400: 89e8}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      c.ebreak 22
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xe889, a5: 0xe889, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a compressed breakpoint, then an assertion
    given: {memory: {0x400: c93c}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      c.ebreak 22
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x3cc9, a5: 0x3cc9, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a compressed breakpoint, then a breakpoint
    given: {memory: {0x400: 344d}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      c.ebreak 22
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x4d34, a5: 0x4d34, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an illegal binding, then a misaligned load
    given: {memory: {0x400: 8aca}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL; B.IOT T#1, mask=1111; B.IOT T#1, mask=1100
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xca8a, a5: 0xca8a, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an illegal binding, then an assertion
    given: {memory: {0x400: 8ef8}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL; B.IOT T#1, mask=1111; B.IOT T#1, mask=1100
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0xf88e, a5: 0xf88e, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: an illegal binding, then a breakpoint
    given: {memory: {0x400: 9503}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL; B.IOT T#1, mask=1111; B.IOT T#1, mask=1100
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x395, a5: 0x395, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a trap after a commit, then a misaligned load
    given: {memory: {0x400: 496b}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART DIRECT, 0x480
      B.CATR trap
      BSTOP
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      ldi [a0, 0], ->a7
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x6b49, a5: 0x6b49, a6: 0x10000000000, s0: 0x4000000000000022, s1: 0x401, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a trap after a commit, then an assertion
    given: {memory: {0x400: 8e09}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART DIRECT, 0x480
      B.CATR trap
      BSTOP
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x98e, a5: 0x98e, a6: 0x10000000000, s0: 0x4000000000000034, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
  - name: a trap after a commit, then a breakpoint
    given: {memory: {0x400: ba71}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART DIRECT, 0x480
      B.CATR trap
      BSTOP
      BSTART.SYS FALL
      ldi [a3, 0], ->a4
      sdi a2, [a3, 1]
      ld.add [a3], a2, ->a5
      ldi [a3, 1], ->a6
      ssrset x2, EVBASE_ACR0
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      ssrget TRAPNO_ACR0, ->s0
      ssrget TRAPARG0_ACR0, ->s1
      ssrget EBARG0_ACR0, ->s2
    expect: {tpc: 0x310, a4: 0x71ba, a5: 0x71ba, a6: 0x10000000000, s0: 0x4000000002000032, s1: 0x21c, s2: 0x170, memory: {0x405: 0100000000000000 01}}
- rule: An application cannot reach the privileged line that its kernel has just used
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xc00, a2: 2, memory: {0xc00: 05}}
  cases:
  - name: a load, then a load
    run: BSTART.SYS FALL; ldi [a0, 0], ->a1; ssrset a2, CORE_STATE; c.movi 1, ->a1; ldi [a0, 0], ->a1
  - name: a load, then a store
    run: BSTART.SYS FALL; ldi [a0, 0], ->a1; ssrset a2, CORE_STATE; c.movi 1, ->a1; sdi a0, [a0, 0]
  - name: a load, then an atomic
    run: BSTART.SYS FALL; ldi [a0, 0], ->a1; ssrset a2, CORE_STATE; c.movi 1, ->a1; ld.add [a0], a0, ->a1
  - name: a store, then a load
    run: BSTART.SYS FALL; sdi a0, [a0, 0]; ssrset a2, CORE_STATE; c.movi 1, ->a1; ldi [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xc00, a1: 1, ring: 1, memory: {0xc00: 000c}}
  - name: a store, then a store
    run: BSTART.SYS FALL; sdi a0, [a0, 0]; ssrset a2, CORE_STATE; c.movi 1, ->a1; sdi a0, [a0, 0]
    expect: {fault: DataPage, address: 0xc00, a1: 1, ring: 1, memory: {0xc00: 000c}}
  - name: a store, then an atomic
    run: BSTART.SYS FALL; sdi a0, [a0, 0]; ssrset a2, CORE_STATE; c.movi 1, ->a1; ld.add [a0], a0, ->a1
    expect: {fault: DataPage, address: 0xc00, a1: 1, ring: 1, memory: {0xc00: 000c}}
  - name: an atomic, then a load
    run: BSTART.SYS FALL; ld.add [a0], a0, ->a1; ssrset a2, CORE_STATE; c.movi 1, ->a1; ldi [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xc00, a1: 1, ring: 1, memory: {0xc01: 0c}}
  - name: an atomic, then a store
    run: BSTART.SYS FALL; ld.add [a0], a0, ->a1; ssrset a2, CORE_STATE; c.movi 1, ->a1; sdi a0, [a0, 0]
    expect: {fault: DataPage, address: 0xc00, a1: 1, ring: 1, memory: {0xc01: 0c}}
  - name: an atomic, then an atomic
    run: BSTART.SYS FALL; ld.add [a0], a0, ->a1; ssrset a2, CORE_STATE; c.movi 1, ->a1; ld.add [a0], a0, ->a1
    expect: {fault: DataPage, address: 0xc00, a1: 1, ring: 1, memory: {0xc01: 0c}}
