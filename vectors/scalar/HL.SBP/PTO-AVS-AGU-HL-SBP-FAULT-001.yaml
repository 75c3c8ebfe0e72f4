id: PTO-AVS-AGU-HL-SBP-FAULT-001
summary: "HL.SBP: faults, reissue, missing entries"
instruction: HL.SBP
origin: avs fill, with the model's results
given: {a0: 0x998c3a257324d106, a1: 0x6b61b354344fcfd3, a2: 0x8a5}
run: hl.sbp a0, a1, [a2, a3]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x36049aeab08d5470, a1: 0xdea391dfbeed3de9, a2: 0xffd, a3: 2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xfff: 9f}}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc8ae783bd4082f3e, a1: 0xd3b5e002b938bb27, a2: 0xbf8, a3: 7, ring: 2, memory: {0xbff: 31f7}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0xdc74ec0479c6bbf8, a1: 0x32c03540d041f286, a2: 0x100000645, a3: -13}
    expect: {fault: DataPage, address: 0x100000638}
  - name: bit 63 set
    given: {a0: 0xaf8d24639deebc82, a1: 0x37057c19c24d761f, a2: 0x8000000000000633, a3: 5}
    expect: {fault: DataPage, address: 0x8000000000000638}
  - name: the top of the address space
    given: {a0: 0xa72f673df3c1141c, a1: 0xeff5ad4217f47553, a2: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x85bbe3a6bb460818, a1: 0x52423e71807ac6ec, a2: 0x80000641, a3: -9}
    expect: {fault: DataPage, address: 0x80000638}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x665, a0: 0xd98d1f93d843cc45, a1: 0x6c747d66f1f5d8f6, a2: 0xff4, a3: 11, a4: 0x200, handled_traps: 1, memory: {0x670: d97b}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sbp a0, a1, [a2, a3]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.sbp a0, a1, [a2, a3]
    expect: {tpc: 0x106, a2: 0x665, memory: {0x670: 45f6}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a3: 7}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8ac: 73f7}}
    run: hl.sbp t#1, u#2, [u#3, u#4]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x8ac: 73f7}}
    run: hl.sbp t#2, a1, [a2, a3]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x8ac: 73f7}}
    run: hl.sbp t#3, a1, [a2, a3]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x8ac: 73f7}}
    run: hl.sbp t#4, a1, [a2, a3]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x8ac: 73f7}}
    run: hl.sbp u#1, t#2, [t#3, t#4]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x8ac: 73f7}}
    run: hl.sbp u#2, a1, [a2, a3]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x8ac: 73f7}}
    run: hl.sbp u#3, a1, [a2, a3]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x8ac: 73f7}}
    run: hl.sbp u#4, a1, [a2, a3]
  - name: SrcD1 is t#1
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, u: [28, 29, 30, 31], memory: {0x798: eb2d}}
    run: hl.sbp u#1, t#1, [u#3, u#4]
  - name: SrcD1 is t#2
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, t: [24], memory: {0x798: eb2d}}
    run: hl.sbp a0, t#2, [a2, a3]
  - name: SrcD1 is t#3
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, t: [24, 25], memory: {0x798: eb2d}}
    run: hl.sbp a0, t#3, [a2, a3]
  - name: SrcD1 is t#4
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, t: [24, 25, 26], memory: {0x798: eb2d}}
    run: hl.sbp a0, t#4, [a2, a3]
  - name: SrcD1 is u#1
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, t: [24, 25, 26, 27], memory: {0x798: eb2d}}
    run: hl.sbp t#1, u#1, [t#3, t#4]
  - name: SrcD1 is u#2
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, u: [28], memory: {0x798: eb2d}}
    run: hl.sbp a0, u#2, [a2, a3]
  - name: SrcD1 is u#3
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, u: [28, 29], memory: {0x798: eb2d}}
    run: hl.sbp a0, u#3, [a2, a3]
  - name: SrcD1 is u#4
    given: {a0: 0x54f3f1a8d2b530e7, a1: 0x55d58088c3ddce0, a2: 0x790, a3: 8, u: [28, 29, 30], memory: {0x798: eb2d}}
    run: hl.sbp a0, u#4, [a2, a3]
  - name: SrcL is t#1
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, u: [28, 29, 30, 31], memory: {0x612: e199}}
    run: hl.sbp u#1, u#2, [t#1, u#4]
  - name: SrcL is t#2
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, t: [24], memory: {0x612: e199}}
    run: hl.sbp a0, a1, [t#2, a3]
  - name: SrcL is t#3
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, t: [24, 25], memory: {0x612: e199}}
    run: hl.sbp a0, a1, [t#3, a3]
  - name: SrcL is t#4
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, t: [24, 25, 26], memory: {0x612: e199}}
    run: hl.sbp a0, a1, [t#4, a3]
  - name: SrcL is u#1
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, t: [24, 25, 26, 27], memory: {0x612: e199}}
    run: hl.sbp t#1, t#2, [u#1, t#4]
  - name: SrcL is u#2
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, u: [28], memory: {0x612: e199}}
    run: hl.sbp a0, a1, [u#2, a3]
  - name: SrcL is u#3
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, u: [28, 29], memory: {0x612: e199}}
    run: hl.sbp a0, a1, [u#3, a3]
  - name: SrcL is u#4
    given: {a0: 0x61638684de155f9b, a1: 0xfc781cb8a217025d, a2: 0x620, a3: -14, u: [28, 29, 30], memory: {0x612: e199}}
    run: hl.sbp a0, a1, [u#4, a3]
  - name: SrcR is t#1
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, u: [28, 29, 30, 31], memory: {0x551: 813b}}
    run: hl.sbp u#1, u#2, [u#3, t#1]
  - name: SrcR is t#2
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, t: [24], memory: {0x551: 813b}}
    run: hl.sbp a0, a1, [a2, t#2]
  - name: SrcR is t#3
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, t: [24, 25], memory: {0x551: 813b}}
    run: hl.sbp a0, a1, [a2, t#3]
  - name: SrcR is t#4
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, t: [24, 25, 26], memory: {0x551: 813b}}
    run: hl.sbp a0, a1, [a2, t#4]
  - name: SrcR is u#1
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, t: [24, 25, 26, 27], memory: {0x551: 813b}}
    run: hl.sbp t#1, t#2, [t#3, u#1]
  - name: SrcR is u#2
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, u: [28], memory: {0x551: 813b}}
    run: hl.sbp a0, a1, [a2, u#2]
  - name: SrcR is u#3
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, u: [28, 29], memory: {0x551: 813b}}
    run: hl.sbp a0, a1, [a2, u#3]
  - name: SrcR is u#4
    given: {a0: 0x52c93ceb474a8d89, a1: 0x4ca9f92312e59a6b, a2: 0x55b, a3: -10, u: [28, 29, 30], memory: {0x551: 813b}}
    run: hl.sbp a0, a1, [a2, u#4]
