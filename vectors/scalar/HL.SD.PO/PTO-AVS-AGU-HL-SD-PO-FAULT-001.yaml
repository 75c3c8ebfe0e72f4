id: PTO-AVS-AGU-HL-SD-PO-FAULT-001
summary: "HL.SD.PO: faults, reissue, missing entries"
instruction: HL.SD.PO
origin: avs fill, with the model's results
given: {a0: 0xcd3875e5d695ce, a1: 0x5f8, a3: -91}
run: hl.sd.po a0, [a1, a2<<3], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xaccee505e13aadff, a1: 0xac1, a2: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xac1: d77284a809e9a484}}
    run: hl.sd.po a0, [a1, a2<<3], ->t
    expect: {fault: DataAlignment, address: 0xac1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8f4eb60704dfa47a, a1: 0xac2, a2: 1, memory: {0xac2: d3f27043ef72705d}}
    expect: {fault: DataAlignment, address: 0xac2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xf6a83915db055034, a1: 0xac4, a2: 3, memory: {0xac4: 9196d521141aab73}}
    expect: {fault: DataAlignment, address: 0xac4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x6bc8ae50b88ba634, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xfc30574c708ac5f7, a1: 0x1000, a2: -9}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xde8c60390f58ae20, a1: 0xc00, a2: 8, ring: 4, memory: {0xc00: 29647d7441d4fe75}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x787818498d3d68b5, a1: 0x100000ac0, a2: 13}
    expect: {fault: DataPage, address: 0x100000ac0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x13ba7f2b3080f876, a1: 0x8000000000000ac0, a2: -10}
    expect: {fault: DataPage, address: 0x8000000000000ac0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xb050bef41fa265c0, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x70b41f5afd0ed4ee, a1: 0x10000000000ac0, a2: 7}
    expect: {fault: DataPage, address: 0x10000000000ac0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa60, a0: 0xf35f1ab864f38fa3, a1: 0xa61, a2: 15, a4: 0x200, handled_traps: 1, memory: {0xa60: a7dbe5022843b889}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sd.po a0, [a1, a2<<3], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sd.po a0, [a1, a2<<3], ->a3
    expect: {tpc: 0x106, a1: 0xa60, a3: 0xad8, memory: {0xa60: a38ff364b81a5ff3}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -10}
  cases:
  - name: SrcD is t#1
    given: {a2: 8, u: [28, 29, 30, 31], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po t#1, [u#2, u#3<<3], ->a3
  - name: SrcD is t#2
    given: {a2: 8, t: [24], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po t#2, [a1, a2<<3], ->a3
  - name: SrcD is t#3
    given: {a2: 8, t: [24, 25], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po t#3, [a1, a2<<3], ->a3
  - name: SrcD is t#4
    given: {a2: 8, t: [24, 25, 26], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po t#4, [a1, a2<<3], ->a3
  - name: SrcD is u#1
    given: {a2: 8, t: [24, 25, 26, 27], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po u#1, [t#2, t#3<<3], ->a3
  - name: SrcD is u#2
    given: {a2: 8, u: [28], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po u#2, [a1, a2<<3], ->a3
  - name: SrcD is u#3
    given: {a2: 8, u: [28, 29], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po u#3, [a1, a2<<3], ->a3
  - name: SrcD is u#4
    given: {a2: 8, u: [28, 29, 30], memory: {0x5f8: 05b5a67a4239e750}}
    run: hl.sd.po u#4, [a1, a2<<3], ->a3
  - name: SrcL is t#1
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, u: [28, 29, 30, 31], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po u#1, [t#1, u#3<<3], ->a3
  - name: SrcL is t#2
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, t: [24], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po a0, [t#2, a2<<3], ->a3
  - name: SrcL is t#3
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, t: [24, 25], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po a0, [t#3, a2<<3], ->a3
  - name: SrcL is t#4
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, t: [24, 25, 26], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po a0, [t#4, a2<<3], ->a3
  - name: SrcL is u#1
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, t: [24, 25, 26, 27], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po t#1, [u#1, t#3<<3], ->a3
  - name: SrcL is u#2
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, u: [28], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po a0, [u#2, a2<<3], ->a3
  - name: SrcL is u#3
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, u: [28, 29], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po a0, [u#3, a2<<3], ->a3
  - name: SrcL is u#4
    given: {a0: 0xb4b8f8c475f5063, a1: 0xa38, u: [28, 29, 30], memory: {0xa38: e347186ee317828c}}
    run: hl.sd.po a0, [u#4, a2<<3], ->a3
  - name: SrcR is t#1
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, u: [28, 29, 30, 31], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po u#1, [u#2, t#1<<3], ->a3
  - name: SrcR is t#2
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, t: [24], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po a0, [a1, t#2<<3], ->a3
  - name: SrcR is t#3
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, t: [24, 25], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po a0, [a1, t#3<<3], ->a3
  - name: SrcR is t#4
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, t: [24, 25, 26], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po a0, [a1, t#4<<3], ->a3
  - name: SrcR is u#1
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, t: [24, 25, 26, 27], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po t#1, [t#2, u#1<<3], ->a3
  - name: SrcR is u#2
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, u: [28], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po a0, [a1, u#2<<3], ->a3
  - name: SrcR is u#3
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, u: [28, 29], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po a0, [a1, u#3<<3], ->a3
  - name: SrcR is u#4
    given: {a0: 0xb91ec0f075590a99, a1: 0x730, u: [28, 29, 30], memory: {0x730: c5861a51a6d580c2}}
    run: hl.sd.po a0, [a1, u#4<<3], ->a3
