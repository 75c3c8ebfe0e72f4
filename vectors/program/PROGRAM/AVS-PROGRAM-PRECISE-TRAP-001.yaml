id: AVS-PROGRAM-PRECISE-TRAP-001
summary: "PROGRAM: behind a trap, ahead of a trap, across a trap, just ahead of a trap"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {fault: DataAlignment, retired: 2, address: 0x401, x3: 1}
cases:
- rule: The instructions behind a trap have no effect
  breaks: access-aligned
  cases:
  - name: a sum lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi a2, 1, ->a2; C.BSTOP
  - name: a sum lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; addi a2, 1, ->a2; C.BSTOP
  - name: a sum lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; addi a2, 1, ->a2; C.BSTOP
  - name: a sum lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; addi a2, 1, ->a2; C.BSTOP
  - name: a sum lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a sum lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a sum lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a sum lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a sum lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a sum lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a sum lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a sum lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; addi a1, 1, ->a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a sum lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi a0, 1, ->a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a sum lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; addi a0, 1, ->a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a sum lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; addi a0, 1, ->a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a sum lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; addi a0, 1, ->a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a product lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 3, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; mul x3, a2, ->a3; C.BSTOP
  - name: a product lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 3, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; mul x3, a2, ->a3; C.BSTOP
  - name: a product lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 3, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; mul x3, a2, ->a3; C.BSTOP
  - name: a product lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 3, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; mul x3, a2, ->a3; C.BSTOP
  - name: a product lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a product lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a product lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a product lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a product lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a product lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a product lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a product lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; mul x3, a1, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a product lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 3, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; mul x3, a0, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a product lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 3, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; mul x3, a0, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a product lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 3, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; mul x3, a0, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a product lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 3, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; mul x3, a0, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a quotient lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x3e7, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; div a2, x3, ->a3; C.BSTOP
  - name: a quotient lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x3e7, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; div a2, x3, ->a3; C.BSTOP
  - name: a quotient lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x3e7, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; div a2, x3, ->a3; C.BSTOP
  - name: a quotient lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x3e7, a3: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; div a2, x3, ->a3; C.BSTOP
  - name: a quotient lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; div a1, x3, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a quotient lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; div a1, x3, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a quotient lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; div a1, x3, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a quotient lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; div a1, x3, ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a quotient lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; div a1, x3, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a quotient lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; div a1, x3, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a quotient lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; div a1, x3, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a quotient lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; div a1, x3, ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a quotient lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3e7, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; div a0, x3, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a quotient lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3e7, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; div a0, x3, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a quotient lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3e7, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; div a0, x3, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a quotient lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3e7, a1: 1}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; div a0, x3, ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a load lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; lbu [a2, x3], ->a3; C.BSTOP
  - name: a load lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; lbu [a2, x3], ->a3; C.BSTOP
  - name: a load lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; lbu [a2, x3], ->a3; C.BSTOP
  - name: a load lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; lbu [a2, x3], ->a3; C.BSTOP
  - name: a load lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a load lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a load lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a load lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a load lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a load lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a load lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a load lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; lbu [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a load lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; lbu [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a load lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; lbu [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a load lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; lbu [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a load lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; lbu [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of T lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 7, ->t; C.BSTOP
  - name: a push of T lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; addi x3, 7, ->t; C.BSTOP
  - name: a push of T lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; addi x3, 7, ->t; C.BSTOP
  - name: a push of T lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; addi x3, 7, ->t; C.BSTOP
  - name: a push of T lies 1 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 7, ->t; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of T lies 2 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; addi x3, 7, ->t; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of T lies 3 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; addi x3, 7, ->t; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of T lies 4 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; addi x3, 7, ->t; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of T lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 7, ->t; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of T lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; addi x3, 7, ->t; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of T lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; addi x3, 7, ->t; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of T lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; addi x3, 7, ->t; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of T lies 1 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 7, ->t; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of T lies 2 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; addi x3, 7, ->t; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of T lies 3 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; addi x3, 7, ->t; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of T lies 4 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; addi x3, 7, ->t; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of U lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 7, ->u; C.BSTOP
  - name: a push of U lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; addi x3, 7, ->u; C.BSTOP
  - name: a push of U lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; addi x3, 7, ->u; C.BSTOP
  - name: a push of U lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; addi x3, 7, ->u; C.BSTOP
  - name: a push of U lies 1 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 7, ->u; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of U lies 2 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; addi x3, 7, ->u; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of U lies 3 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; addi x3, 7, ->u; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of U lies 4 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; addi x3, 7, ->u; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a push of U lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 7, ->u; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of U lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; addi x3, 7, ->u; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of U lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; addi x3, 7, ->u; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of U lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; addi x3, 7, ->u; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a push of U lies 1 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 7, ->u; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of U lies 2 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; addi x3, 7, ->u; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of U lies 3 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; addi x3, 7, ->u; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a push of U lies 4 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; addi x3, 7, ->u; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a store lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; sdi x3, [a2, 0]; C.BSTOP
  - name: a store lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; sdi x3, [a2, 0]; C.BSTOP
  - name: a store lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; sdi x3, [a2, 0]; C.BSTOP
  - name: a store lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; sdi x3, [a2, 0]; C.BSTOP
  - name: a store lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a store lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a store lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a store lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, memory: {0x440: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a store lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a store lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a store lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a store lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; sdi x3, [a1, 0]; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a store lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; sdi x3, [a0, 0]; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a store lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; sdi x3, [a0, 0]; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a store lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; sdi x3, [a0, 0]; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a store lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; sdi x3, [a0, 0]; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a new base lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; hl.ldi.po [a2, 1], ->zero, a2; C.BSTOP
  - name: a new base lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; hl.ldi.po [a2, 1], ->zero, a2; C.BSTOP
  - name: a new base lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; hl.ldi.po [a2, 1], ->zero, a2; C.BSTOP
  - name: a new base lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; hl.ldi.po [a2, 1], ->zero, a2; C.BSTOP
  - name: a new base lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a new base lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a new base lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a new base lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 0x440}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a new base lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a new base lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a new base lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a new base lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; hl.ldi.po [a1, 1], ->zero, a1; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a new base lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; hl.ldi.po [a0, 1], ->zero, a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a new base lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; hl.ldi.po [a0, 1], ->zero, a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a new base lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; hl.ldi.po [a0, 1], ->zero, a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a new base lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; hl.ldi.po [a0, 1], ->zero, a0; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: an atomic lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; sd.add [a2], a3; C.BSTOP
  - name: an atomic lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; sd.add [a2], a3; C.BSTOP
  - name: an atomic lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; sd.add [a2], a3; C.BSTOP
  - name: an atomic lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; sd.add [a2], a3; C.BSTOP
  - name: an atomic lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; sd.add [a1], a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: an atomic lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; sd.add [a1], a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: an atomic lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; sd.add [a1], a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: an atomic lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; sd.add [a1], a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: an atomic lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; sd.add [a1], a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: an atomic lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; sd.add [a1], a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: an atomic lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; sd.add [a1], a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: an atomic lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; sd.add [a1], a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: an atomic lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; sd.add [a0], a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: an atomic lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; sd.add [a0], a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: an atomic lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; sd.add [a0], a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: an atomic lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; sd.add [a0], a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a misaligned load lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; ld [a2, x3], ->a3; C.BSTOP
  - name: a misaligned load lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; ld [a2, x3], ->a3; C.BSTOP
  - name: a misaligned load lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; ld [a2, x3], ->a3; C.BSTOP
  - name: a misaligned load lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; ld [a2, x3], ->a3; C.BSTOP
  - name: a misaligned load lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a misaligned load lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a misaligned load lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a misaligned load lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 0x43f, memory: {0x440: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a misaligned load lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a misaligned load lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a misaligned load lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a misaligned load lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; ld [a1, x3], ->a2; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a misaligned load lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; ld [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a misaligned load lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; ld [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a misaligned load lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; ld [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a misaligned load lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; ld [a0, x3], ->a1; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a return address lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
  - name: a return address lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
  - name: a return address lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
  - name: a return address lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
  - name: a return address lies 1 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a return address lies 2 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a return address lies 3 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a return address lies 4 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a return address lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a return address lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a return address lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a return address lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a return address lies 1 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a return address lies 2 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a return address lies 3 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a return address lies 4 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; setret 8, ->ra; addi zero, 5, ->ra; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a fill lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; C.BSTOP; MSET [a2, x3, a3]
  - name: a fill lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; C.BSTOP; MSET [a2, x3, a3]
  - name: a fill lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; C.BSTOP; MSET [a2, x3, a3]
  - name: a fill lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, a2: 0x440, a3: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; C.BSTOP; MSET [a2, x3, a3]
  - name: a fill lies 1 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a fill lies 2 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a fill lies 3 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a fill lies 4 behind a misaligned store
    given: {a0: 0x404, a1: 0x440, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a fill lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a fill lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a fill lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a fill lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; C.BSTOP; MSET [a1, x3, a2]
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a fill lies 1 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; C.BSTOP; MSET [a0, x3, a1]
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a fill lies 2 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; C.BSTOP; MSET [a0, x3, a1]
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a fill lies 3 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; C.BSTOP; MSET [a0, x3, a1]
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a fill lies 4 behind a misplaced command
    breaks: header-before-body
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; C.BSTOP; MSET [a0, x3, a1]
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a frame lies 1 behind a misaligned load
    given: {sp: 0x400, a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
  - name: a frame lies 2 behind a misaligned load
    given: {sp: 0x400, a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
  - name: a frame lies 3 behind a misaligned load
    given: {sp: 0x400, a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
  - name: a frame lies 4 behind a misaligned load
    given: {sp: 0x400, a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
  - name: a frame lies 1 behind a misaligned store
    given: {sp: 0x400, a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a frame lies 2 behind a misaligned store
    given: {sp: 0x400, a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a frame lies 3 behind a misaligned store
    given: {sp: 0x400, a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a frame lies 4 behind a misaligned store
    given: {sp: 0x400, a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a frame lies 1 behind an odd jump
    breaks: target-even
    given: {sp: 0x400, a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a frame lies 2 behind an odd jump
    breaks: target-even
    given: {sp: 0x400, a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a frame lies 3 behind an odd jump
    breaks: target-even
    given: {sp: 0x400, a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a frame lies 4 behind an odd jump
    breaks: target-even
    given: {sp: 0x400, a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a frame lies 1 behind a misplaced command
    breaks: header-before-body
    given: {sp: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a frame lies 2 behind a misplaced command
    breaks: header-before-body
    given: {sp: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a frame lies 3 behind a misplaced command
    breaks: header-before-body
    given: {sp: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a frame lies 4 behind a misplaced command
    breaks: header-before-body
    given: {sp: 0x400}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; C.BSTOP; FENTRY [x3 ~ x3], sp!, 8
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a tile lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  - name: a tile lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a0, 0], ->a1
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  - name: a tile lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a0, 0], ->a1
      (addi x3, 1, ->x3)*2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  - name: a tile lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a0, 0], ->a1
      (addi x3, 1, ->x3)*3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  - name: a tile lies 1 behind a misaligned store
    given: {a0: 0x404}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a tile lies 2 behind a misaligned store
    given: {a0: 0x404}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi x3, [a0, 0]
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a tile lies 3 behind a misaligned store
    given: {a0: 0x404}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi x3, [a0, 0]
      (addi x3, 1, ->x3)*2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a tile lies 4 behind a misaligned store
    given: {a0: 0x404}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi x3, [a0, 0]
      (addi x3, 1, ->x3)*3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a tile lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a tile lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      jr a0, 0
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a tile lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      jr a0, 0
      (addi x3, 1, ->x3)*2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a tile lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      jr a0, 0
      (addi x3, 1, ->x3)*3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a tile lies 1 behind a misplaced command
    breaks: header-before-body
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a tile lies 2 behind a misplaced command
    breaks: header-before-body
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.B.DIMI 1, ->LB0
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a tile lies 3 behind a misplaced command
    breaks: header-before-body
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.B.DIMI 1, ->LB0
      (addi x3, 1, ->x3)*2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a tile lies 4 behind a misplaced command
    breaks: header-before-body
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.B.DIMI 1, ->LB0
      (addi x3, 1, ->x3)*3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a system register lies 1 behind a misaligned load
    given: {a0: 0x401, a1: 5, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
  - name: a system register lies 2 behind a misaligned load
    given: {a0: 0x401, a1: 5, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; addi x3, 1, ->x3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
  - name: a system register lies 3 behind a misaligned load
    given: {a0: 0x401, a1: 5, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*2; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
  - name: a system register lies 4 behind a misaligned load
    given: {a0: 0x401, a1: 5, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a0, 0], ->a1; (addi x3, 1, ->x3)*3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
  - name: a system register lies 1 behind a misaligned store
    given: {a0: 0x404, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a system register lies 2 behind a misaligned store
    given: {a0: 0x404, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; addi x3, 1, ->x3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a system register lies 3 behind a misaligned store
    given: {a0: 0x404, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*2; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a system register lies 4 behind a misaligned store
    given: {a0: 0x404, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; sdi x3, [a0, 0]; (addi x3, 1, ->x3)*3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x404, x3: 1}
  - name: a system register lies 1 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a system register lies 2 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a system register lies 3 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*2; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a system register lies 4 behind an odd jump
    breaks: target-even
    given: {a0: 0x207, system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; jr a0, 0; (addi x3, 1, ->x3)*3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: InstructionPC, retired: 2, address: 0x207, x3: 1}
  - name: a system register lies 1 behind a misplaced command
    breaks: header-before-body
    given: {system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a system register lies 2 behind a misplaced command
    breaks: header-before-body
    given: {system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; addi x3, 1, ->x3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a system register lies 3 behind a misplaced command
    breaks: header-before-body
    given: {system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*2; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
  - name: a system register lies 4 behind a misplaced command
    breaks: header-before-body
    given: {system_registers: {THREAD_PTR: 0}}
    run: C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; (addi x3, 1, ->x3)*3; C.BSTART.SYS FALL; ssrset x3, THREAD_PTR; C.BSTOP
    expect: {fault: BundleControl, retired: 2, x3: 1}
- rule: The instructions ahead of a trap complete, however slow they are
  breaks: access-aligned
  given: {a0: -1, a1: 0x400, a2: -1}
  cases:
  - name: a sum ahead of a misaligned load
    given: {a1: 0x3d6, a3: 0x22d, a4: -1, a5: 0x166, a6: 0x401, a7: 5}
    run: C.BSTART.STD FALL; addi a1, 5, ->a0; addi a3, 5, ->a2; addi a5, 5, ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x3db, a2: 0x232, a4: 0x16b}
  - name: a sum ahead of a misaligned store
    given: {a0: 3, a3: 0x3d6, a4: -1, a5: 0x24f, a6: -1, a7: 0x298, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; addi a3, 5, ->a2; addi a5, 5, ->a4; addi a7, 5, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0x3db, a4: 0x254, a6: 0x29d, memory: {0x400: 03}}
  - name: a sum ahead of an odd jump
    breaks: target-even
    given: {a1: 92, a3: 0x16c, a4: -1, a5: 0x389, a6: 0x20f}
    run: C.BSTART.STD FALL; addi a1, 5, ->a0; addi a3, 5, ->a2; addi a5, 5, ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 97, a2: 0x171, a4: 0x38e}
  - name: a sum ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 83, a3: 0x353, a4: -1, a5: 0x17b}
    run: C.BSTART.STD FALL; addi a1, 5, ->a0; addi a3, 5, ->a2; addi a5, 5, ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 88, a2: 0x358, a4: 0x180}
  - name: a shift ahead of a misaligned load
    given: {a1: 0x1455, a3: 0x465, a4: -1, a5: 0xda5, a6: 0x401, a7: 5}
    run: C.BSTART.STD FALL; srai a1, 4, ->a0; srai a3, 4, ->a2; srai a5, 4, ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x145, a2: 70, a4: 0xda}
  - name: a shift ahead of a misaligned store
    given: {a0: 3, a3: 0xbc5, a4: -1, a5: 0x3075, a6: -1, a7: 0x2fd5, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; srai a3, 4, ->a2; srai a5, 4, ->a4; srai a7, 4, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0xbc, a4: 0x307, a6: 0x2fd, memory: {0x400: 03}}
  - name: a shift ahead of an odd jump
    breaks: target-even
    given: {a1: 0x335, a3: 0x1f35, a4: -1, a5: 0x19a5, a6: 0x20f}
    run: C.BSTART.STD FALL; srai a1, 4, ->a0; srai a3, 4, ->a2; srai a5, 4, ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 51, a2: 0x1f3, a4: 0x19a}
  - name: a shift ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0xdf5, a3: 0x28b5, a4: -1, a5: 0xcc5}
    run: C.BSTART.STD FALL; srai a1, 4, ->a0; srai a3, 4, ->a2; srai a5, 4, ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0xdf, a2: 0x28b, a4: 0xcc}
  - name: a bit field ahead of a misaligned load
    given: {a1: 0x2b95, a3: 0xd95, a4: -1, a5: 0x3e55, a6: 0x401, a7: 5}
    run: C.BSTART.STD FALL; bxs a1, 4, 48, ->a0; bxs a3, 4, 48, ->a2; bxs a5, 4, 48, ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x2b9, a2: 0xd9, a4: 0x3e5}
  - name: a bit field ahead of a misaligned store
    given: {a0: 3, a3: 0x23c5, a4: -1, a5: 0x625, a6: -1, a7: 0xca5, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; bxs a3, 4, 48, ->a2; bxs a5, 4, 48, ->a4; bxs a7, 4, 48, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0x23c, a4: 98, a6: 0xca, memory: {0x400: 03}}
  - name: a bit field ahead of an odd jump
    breaks: target-even
    given: {a1: 0x1b65, a3: 0x2f75, a4: -1, a5: 0x33e5, a6: 0x20f}
    run: C.BSTART.STD FALL; bxs a1, 4, 48, ->a0; bxs a3, 4, 48, ->a2; bxs a5, 4, 48, ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x1b6, a2: 0x2f7, a4: 0x33e}
  - name: a bit field ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0x3765, a3: 0x2805, a4: -1, a5: 0x1175}
    run: C.BSTART.STD FALL; bxs a1, 4, 48, ->a0; bxs a3, 4, 48, ->a2; bxs a5, 4, 48, ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x376, a2: 0x280, a4: 0x117}
  - name: a selection ahead of a misaligned load
    given: {a1: 3, a2: 0x330, a3: -1, a4: 0x9f, a5: -1, a6: 0x3bb, a7: 0x401, s0: 5}
    run: C.BSTART.STD FALL; csel a1, a2, zero, ->a0; csel a1, a4, zero, ->a3; csel a1, a6, zero, ->a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x330, a3: 0x9f, a5: 0x3bb}
  - name: a selection ahead of a misaligned store
    given: {a0: 3, a3: 0x1eb, a4: -1, a5: 0x119, a6: -1, a7: 0x12a, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; csel a0, a3, zero, ->a2; csel a0, a5, zero, ->a4; csel a0, a7, zero, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0x1eb, a4: 0x119, a6: 0x12a, memory: {0x400: 03}}
  - name: a selection ahead of an odd jump
    breaks: target-even
    given: {a1: 3, a2: 0x2f3, a3: -1, a4: 0x134, a5: -1, a6: 9, a7: 0x20f}
    run: C.BSTART.STD FALL; csel a1, a2, zero, ->a0; csel a1, a4, zero, ->a3; csel a1, a6, zero, ->a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x2f3, a3: 0x134, a5: 9}
  - name: a selection ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 3, a2: 0x1db, a3: -1, a4: 0x11b, a5: -1, a6: 0x271}
    run: C.BSTART.STD FALL; csel a1, a2, zero, ->a0; csel a1, a4, zero, ->a3; csel a1, a6, zero, ->a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x1db, a3: 0x11b, a5: 0x271}
  - name: a comparison ahead of a misaligned load
    given: {a1: -1, a3: 0x401, a4: 5}
    run: C.BSTART.STD FALL; cmp.nei zero, 5, ->a0; cmp.nei zero, 5, ->a1; cmp.nei zero, 5, ->a2; ldi [a3, 0], ->a4; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 1, a1: 1, a2: 1}
  - name: a comparison ahead of a misaligned store
    given: {a0: 3, a3: -1, a4: -1, a5: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; cmp.nei zero, 5, ->a2; cmp.nei zero, 5, ->a3; cmp.nei zero, 5, ->a4; sdi x3, [a5, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 1, a3: 1, a4: 1, memory: {0x400: 03}}
  - name: a comparison ahead of an odd jump
    breaks: target-even
    given: {a1: -1, a3: 0x20f}
    run: C.BSTART.STD FALL; cmp.nei zero, 5, ->a0; cmp.nei zero, 5, ->a1; cmp.nei zero, 5, ->a2; jr a3, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 1, a1: 1, a2: 1}
  - name: a comparison ahead of a misplaced command
    breaks: header-before-body
    given: {a1: -1}
    run: C.BSTART.STD FALL; cmp.nei zero, 5, ->a0; cmp.nei zero, 5, ->a1; cmp.nei zero, 5, ->a2; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 1, a1: 1, a2: 1}
  - name: a product ahead of a misaligned load
    given: {a1: 4, a2: 3, a3: -1, a4: 0xaaaaaaaaaaaaab8b, a5: -1, a6: 0x14a, a7: 0x401, s0: 5}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; mul a4, a2, ->a3; mul a6, a2, ->a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 12, a3: 0x2a1, a5: 0x3de}
  - name: a product ahead of a misaligned store
    given: {a0: 3, a3: 0x55555555555555f5, a4: -1, a5: 0x93, a6: -1, a7: 0x5555555555555623, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; mul a3, a0, ->a2; mul a5, a0, ->a4; mul a7, a0, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0x1df, a4: 0x1b9, a6: 0x269, memory: {0x400: 03}}
  - name: a product ahead of an odd jump
    breaks: target-even
    given: {a1: 0x142, a2: 3, a3: -1, a4: 0x5555555555555563, a5: -1, a6: 0xb0, a7: 0x20f}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; mul a4, a2, ->a3; mul a6, a2, ->a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x3c6, a3: 41, a5: 0x210}
  - name: a product ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0xaaaaaaaaaaaaaba0, a2: 3, a3: -1, a4: 0xaaaaaaaaaaaaab6a, a5: -1, a6: 0xe9}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; mul a4, a2, ->a3; mul a6, a2, ->a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x2e0, a3: 0x23e, a5: 0x2bb}
  - name: a high product ahead of a misaligned load
    given: {a1: 0x6e60000, a2: 0x800000000000, a3: -1, a4: 0x53a0000, a5: -1, a6: 0x1da0000, a7: 0x401, s0: 5}
    run: C.BSTART.STD FALL; hl.mul a1, a2, ->ra, a0; hl.mul a4, a2, ->ra, a3; hl.mul a6, a2, ->ra, a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x373, a3: 0x29d, a5: 0xed}
  - name: a high product ahead of a misaligned store
    given: {a0: 3, a3: 0x1d80000, a4: 0x800000000000, a5: -1, a6: 0x38c0000, a7: -1, s0: 0x78c0000, s1: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; hl.mul a3, a4, ->ra, a2; hl.mul a6, a4, ->ra, a5; hl.mul s0, a4, ->ra, a7; sdi x3, [s1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0xec, a5: 0x1c6, a7: 0x3c6, memory: {0x400: 03}}
  - name: a high product ahead of an odd jump
    breaks: target-even
    given: {a1: 0x77e0000, a2: 0x800000000000, a3: -1, a4: 0x3b60000, a5: -1, a6: 0x3840000, a7: 0x215}
    run: C.BSTART.STD FALL; hl.mul a1, a2, ->ra, a0; hl.mul a4, a2, ->ra, a3; hl.mul a6, a2, ->ra, a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x215, a0: 0x3bf, a3: 0x1db, a5: 0x1c2}
  - name: a high product ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0x31e0000, a2: 0x800000000000, a3: -1, a4: 0x32a0000, a5: -1, a6: 0x43c0000}
    run: C.BSTART.STD FALL; hl.mul a1, a2, ->ra, a0; hl.mul a4, a2, ->ra, a3; hl.mul a6, a2, ->ra, a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x18f, a3: 0x195, a5: 0x21e}
  - name: a quotient ahead of a misaligned load
    given: {a1: 0x600, a2: 3, a3: -1, a4: 0x10b, a5: -1, a6: 0x7cb, a7: 0x401, s0: 5}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; div a4, a2, ->a3; div a6, a2, ->a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x200, a3: 89, a5: 0x299}
  - name: a quotient ahead of a misaligned store
    given: {a0: 3, a3: 0x246, a4: -1, a5: 0x84, a6: -1, a7: 0x63f, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; div a3, a0, ->a2; div a5, a0, ->a4; div a7, a0, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0xc2, a4: 44, a6: 0x215, memory: {0x400: 03}}
  - name: a quotient ahead of an odd jump
    breaks: target-even
    given: {a1: 0x954, a2: 3, a3: -1, a4: 0x3f6, a5: -1, a6: 0x438, a7: 0x20f}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; div a4, a2, ->a3; div a6, a2, ->a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x31c, a3: 0x152, a5: 0x168}
  - name: a quotient ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0xa3e, a2: 3, a3: -1, a4: 0x108, a5: -1, a6: 0x201}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; div a4, a2, ->a3; div a6, a2, ->a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x36a, a3: 88, a5: 0xab}
  - name: a remainder ahead of a misaligned load
    given: {a1: 0x28000000002e3, a2: 0x800000000000, a3: -1, a4: 0x2800000000054, a5: -1, a6: 0x28000000002c9, a7: 0x401, s0: 5}
    run: C.BSTART.STD FALL; hl.div a1, a2, ->ra, a0; hl.div a4, a2, ->ra, a3; hl.div a6, a2, ->ra, a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x2e3, a3: 84, a5: 0x2c9, ra: 5}
  - name: a remainder ahead of a misaligned store
    given: {a0: 3, a3: 0x28000000001b8, a4: 0x800000000000, a5: -1, a6: 0x280000000026f, a7: -1, s0: 0x28000000003ba, s1: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; hl.div a3, a4, ->ra, a2; hl.div a6, a4, ->ra, a5; hl.div s0, a4, ->ra, a7; sdi x3, [s1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0x1b8, a5: 0x26f, a7: 0x3ba, ra: 5, memory: {0x400: 03}}
  - name: a remainder ahead of an odd jump
    breaks: target-even
    given: {a1: 0x28000000001d7, a2: 0x800000000000, a3: -1, a4: 0x28000000001a7, a5: -1, a6: 0x2800000000029, a7: 0x215}
    run: C.BSTART.STD FALL; hl.div a1, a2, ->ra, a0; hl.div a4, a2, ->ra, a3; hl.div a6, a2, ->ra, a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x215, a0: 0x1d7, a3: 0x1a7, a5: 41, ra: 5}
  - name: a remainder ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0x28000000003e5, a2: 0x800000000000, a3: -1, a4: 0x2800000000359, a5: -1, a6: 0x2800000000202}
    run: C.BSTART.STD FALL; hl.div a1, a2, ->ra, a0; hl.div a4, a2, ->ra, a3; hl.div a6, a2, ->ra, a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x3e5, a3: 0x359, a5: 0x202, ra: 5}
  - name: a load ahead of a misaligned load
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x4c1, a7: 5, memory: {0x400: f9, 0x440: af03, 0x480: 9803}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; ldi [a3, 0], ->a2; ldi [a5, 0], ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x4c1, a0: 0xf9, a2: 0x3af, a4: 0x398}
  - name: a load ahead of a misaligned store
    given: {a0: 3, a3: 0x440, a4: -1, a5: 0x480, a6: -1, a7: 0x4c0, s0: 0x504, memory: {0x440: 0b, 0x480: 0403, 0x4c0: 8203}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; ldi [a3, 0], ->a2; ldi [a5, 0], ->a4; ldi [a7, 0], ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x504, a2: 11, a4: 0x304, a6: 0x382, memory: {0x400: 03}}
  - name: a load ahead of an odd jump
    breaks: target-even
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x20f, memory: {0x400: 6b, 0x440: 42, 0x480: bf}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; ldi [a3, 0], ->a2; ldi [a5, 0], ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 107, a2: 66, a4: 0xbf}
  - name: a load ahead of a misplaced command
    breaks: header-before-body
    given: {a3: 0x440, a4: -1, a5: 0x480, memory: {0x400: a001, 0x440: d0, 0x480: 2001}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; ldi [a3, 0], ->a2; ldi [a5, 0], ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x1a0, a2: 0xd0, a4: 0x120}
  - name: a pair's first ahead of a misaligned load
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x4c1, a7: 5, memory: {0x400: 2f01000000000000 09, 0x440: 5303000000000000 09, 0x480: 5d00000000000000 09}}
    run: C.BSTART.STD FALL; hl.ldip [a1, 0], ->a0, ra; hl.ldip [a3, 0], ->a2, ra; hl.ldip [a5, 0], ->a4, ra; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x4c1, a0: 0x12f, a2: 0x353, a4: 93, ra: 9}
  - name: a pair's first ahead of a misaligned store
    given: {a0: 3, a3: 0x440, a4: -1, a5: 0x480, a6: -1, a7: 0x4c0, s0: 0x504, memory: {0x440: 6403000000000000 09, 0x480: 1d01000000000000 09, 0x4c0: e200000000000000 09}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; hl.ldip [a3, 0], ->a2, ra; hl.ldip [a5, 0], ->a4, ra; hl.ldip [a7, 0], ->a6, ra; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x504, a2: 0x364, a4: 0x11d, a6: 0xe2, ra: 9, memory: {0x400: 03}}
  - name: a pair's first ahead of an odd jump
    breaks: target-even
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x215, memory: {0x400: a901000000000000 09, 0x440: 8003000000000000 09, 0x480: 0603000000000000 09}}
    run: C.BSTART.STD FALL; hl.ldip [a1, 0], ->a0, ra; hl.ldip [a3, 0], ->a2, ra; hl.ldip [a5, 0], ->a4, ra; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x215, a0: 0x1a9, a2: 0x380, a4: 0x306, ra: 9}
  - name: a pair's first ahead of a misplaced command
    breaks: header-before-body
    given: {a3: 0x440, a4: -1, a5: 0x480, memory: {0x400: 8e01000000000000 09, 0x440: 0401000000000000 09, 0x480: 4001000000000000 09}}
    run: C.BSTART.STD FALL; hl.ldip [a1, 0], ->a0, ra; hl.ldip [a3, 0], ->a2, ra; hl.ldip [a5, 0], ->a4, ra; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x18e, a2: 0x104, a4: 0x140, ra: 9}
  - name: a pair's second ahead of a misaligned load
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x4c1, a7: 5, memory: {0x400: 0900000000000000 30, 0x440: 0900000000000000 b203, 0x480: 0900000000000000 5f02}}
    run: C.BSTART.STD FALL; hl.ldip [a1, 0], ->ra, a0; hl.ldip [a3, 0], ->ra, a2; hl.ldip [a5, 0], ->ra, a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x4c1, a0: 48, a2: 0x3b2, a4: 0x25f, ra: 9}
  - name: a pair's second ahead of a misaligned store
    given: {a0: 3, a3: 0x440, a4: -1, a5: 0x480, a6: -1, a7: 0x4c0, s0: 0x504, memory: {0x440: 0900000000000000 b002, 0x480: 0900000000000000 3502, 0x4c0: 0900000000000000 8803}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; hl.ldip [a3, 0], ->ra, a2; hl.ldip [a5, 0], ->ra, a4; hl.ldip [a7, 0], ->ra, a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x504, a2: 0x2b0, a4: 0x235, a6: 0x388, ra: 9, memory: {0x400: 03}}
  - name: a pair's second ahead of an odd jump
    breaks: target-even
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x215, memory: {0x400: 0900000000000000 b402, 0x440: 0900000000000000 0f03, 0x480: 0900000000000000 1f02}}
    run: C.BSTART.STD FALL; hl.ldip [a1, 0], ->ra, a0; hl.ldip [a3, 0], ->ra, a2; hl.ldip [a5, 0], ->ra, a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x215, a0: 0x2b4, a2: 0x30f, a4: 0x21f, ra: 9}
  - name: a pair's second ahead of a misplaced command
    breaks: header-before-body
    given: {a3: 0x440, a4: -1, a5: 0x480, memory: {0x400: 0900000000000000 bd03, 0x440: 0900000000000000 ef, 0x480: 0900000000000000 d901}}
    run: C.BSTART.STD FALL; hl.ldip [a1, 0], ->ra, a0; hl.ldip [a3, 0], ->ra, a2; hl.ldip [a5, 0], ->ra, a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x3bd, a2: 0xef, a4: 0x1d9, ra: 9}
  - name: a load's new base ahead of a misaligned load
    given: {a1: 0xb00, a2: 0xfffffffffffff7c9, a3: -1, a4: 0xfffffffffffff7e0, a5: -1, a6: 0xfffffffffffff863, a7: 0x401, s0: 5}
    run: C.BSTART.STD FALL; hl.lb.po [a1, a2], ->ra, a0; hl.lb.po [a1, a4], ->ra, a3; hl.lb.po [a1, a6], ->ra, a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x2c9, a3: 0x2e0, a5: 0x363}
  - name: a load's new base ahead of a misaligned store
    given: {a0: 3, a3: 0xb00, a4: 0xfffffffffffff83b, a5: -1, a6: 0xfffffffffffff6ab, a7: -1, s0: 0xfffffffffffff61f, s1: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; hl.lb.po [a3, a4], ->ra, a2; hl.lb.po [a3, a6], ->ra, a5; hl.lb.po [a3, s0], ->ra, a7; sdi x3, [s1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0x33b, a5: 0x1ab, a7: 0x11f, memory: {0x400: 03}}
  - name: a load's new base ahead of an odd jump
    breaks: target-even
    given: {a1: 0xb00, a2: 0xfffffffffffff6f9, a3: -1, a4: 0xfffffffffffff84d, a5: -1, a6: 0xfffffffffffff5a3, a7: 0x215}
    run: C.BSTART.STD FALL; hl.lb.po [a1, a2], ->ra, a0; hl.lb.po [a1, a4], ->ra, a3; hl.lb.po [a1, a6], ->ra, a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x215, a0: 0x1f9, a3: 0x34d, a5: 0xa3}
  - name: a load's new base ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0xb00, a2: 0xfffffffffffff55d, a3: -1, a4: 0xfffffffffffff7d9, a5: -1, a6: 0xfffffffffffff777}
    run: C.BSTART.STD FALL; hl.lb.po [a1, a2], ->ra, a0; hl.lb.po [a1, a4], ->ra, a3; hl.lb.po [a1, a6], ->ra, a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 93, a3: 0x2d9, a5: 0x277}
  - name: a store's new base ahead of a misaligned load
    given: {a1: 0xb00, a2: 0xfffffffffffff84c, a3: -1, a4: 0xfffffffffffff750, a5: -1, a6: 0xfffffffffffff622, a7: 0x401, s0: 5}
    run: C.BSTART.STD FALL; hl.sb.po x3, [a1, a2], ->a0; hl.sb.po x3, [a1, a4], ->a3; hl.sb.po x3, [a1, a6], ->a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x34c, a3: 0x250, a5: 0x122}
  - name: a store's new base ahead of a misaligned store
    given: {a0: 3, a3: 0xb00, a4: 0xfffffffffffff621, a5: -1, a6: 0xfffffffffffff57b, a7: -1, s0: 0xfffffffffffff7ed, s1: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; hl.sb.po x3, [a3, a4], ->a2; hl.sb.po x3, [a3, a6], ->a5; hl.sb.po x3, [a3, s0], ->a7; sdi x3, [s1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x444, a2: 0x121, a5: 123, a7: 0x2ed, memory: {0x400: 03}}
  - name: a store's new base ahead of an odd jump
    breaks: target-even
    given: {a1: 0xb00, a2: 0xfffffffffffff519, a3: -1, a4: 0xfffffffffffff682, a5: -1, a6: 0xfffffffffffff685, a7: 0x215}
    run: C.BSTART.STD FALL; hl.sb.po x3, [a1, a2], ->a0; hl.sb.po x3, [a1, a4], ->a3; hl.sb.po x3, [a1, a6], ->a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x215, a0: 25, a3: 0x182, a5: 0x185}
  - name: a store's new base ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0xb00, a2: 0xfffffffffffff691, a3: -1, a4: 0xfffffffffffff5be, a5: -1, a6: 0xfffffffffffff78e}
    run: C.BSTART.STD FALL; hl.sb.po x3, [a1, a2], ->a0; hl.sb.po x3, [a1, a4], ->a3; hl.sb.po x3, [a1, a6], ->a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x191, a3: 0xbe, a5: 0x28e}
  - name: an atomic ahead of a misaligned load
    given: {a2: 3, a3: -1, a4: 0x440, a5: -1, a6: 0x480, a7: 0x4c1, s0: 5, memory: {0x400: 8a, 0x440: 3603, 0x480: b003}}
    run: C.BSTART.STD FALL; ld.add [a1], a2, ->a0; ld.add [a4], a2, ->a3; ld.add [a6], a2, ->a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x4c1, a0: 0x8a, a3: 0x336, a5: 0x3b0, memory: {0x400: 8d, 0x440: 39, 0x480: b3}}
  - name: an atomic ahead of a misaligned store
    given: {a0: 3, a3: 0x440, a4: -1, a5: 0x480, a6: -1, a7: 0x4c0, s0: 0x504, memory: {0x440: 0d01, 0x480: f101, 0x4c0: 2203}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; ld.add [a3], a0, ->a2; ld.add [a5], a0, ->a4; ld.add [a7], a0, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x504, a2: 0x10d, a4: 0x1f1, a6: 0x322, memory: {0x400: 03, 0x440: 10, 0x480: f4, 0x4c0: 25}}
  - name: an atomic ahead of an odd jump
    breaks: target-even
    given: {a2: 3, a3: -1, a4: 0x440, a5: -1, a6: 0x480, a7: 0x20f, memory: {0x400: c6, 0x440: ae02, 0x480: 9e02}}
    run: C.BSTART.STD FALL; ld.add [a1], a2, ->a0; ld.add [a4], a2, ->a3; ld.add [a6], a2, ->a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0xc6, a3: 0x2ae, a5: 0x29e, memory: {0x400: c9, 0x440: b1, 0x480: a1}}
  - name: an atomic ahead of a misplaced command
    breaks: header-before-body
    given: {a2: 3, a3: -1, a4: 0x440, a5: -1, a6: 0x480, memory: {0x400: 1a02, 0x440: 5f03, 0x480: 0f02}}
    run: C.BSTART.STD FALL; ld.add [a1], a2, ->a0; ld.add [a4], a2, ->a3; ld.add [a6], a2, ->a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x21a, a3: 0x35f, a5: 0x20f, memory: {0x400: 1d, 0x440: 62, 0x480: 12}}
  - name: a reserved load ahead of a misaligned load
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x4c1, a7: 5, memory: {0x400: c701, 0x440: 7402, 0x480: 0501}}
    run: C.BSTART.STD FALL; lr.d [a1], ->a0; lr.d [a3], ->a2; lr.d [a5], ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x4c1, a0: 0x1c7, a2: 0x274, a4: 0x105}
  - name: a reserved load ahead of a misaligned store
    given: {a0: 3, a3: 0x440, a4: -1, a5: 0x480, a6: -1, a7: 0x4c0, s0: 0x504, memory: {0x440: a103, 0x480: 34, 0x4c0: 4003}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; lr.d [a3], ->a2; lr.d [a5], ->a4; lr.d [a7], ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x504, a2: 0x3a1, a4: 52, a6: 0x340, memory: {0x400: 03}}
  - name: a reserved load ahead of an odd jump
    breaks: target-even
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x20f, memory: {0x400: 7403, 0x440: 3001, 0x480: 4202}}
    run: C.BSTART.STD FALL; lr.d [a1], ->a0; lr.d [a3], ->a2; lr.d [a5], ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x374, a2: 0x130, a4: 0x242}
  - name: a reserved load ahead of a misplaced command
    breaks: header-before-body
    given: {a3: 0x440, a4: -1, a5: 0x480, memory: {0x400: a6, 0x440: 9d, 0x480: 1202}}
    run: C.BSTART.STD FALL; lr.d [a1], ->a0; lr.d [a3], ->a2; lr.d [a5], ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0xa6, a2: 0x9d, a4: 0x212}
  - name: a failed SC ahead of a misaligned load
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x4c1, a7: 5}
    run: C.BSTART.STD FALL; sc.d x3, [a1], ->a0; sc.d x3, [a3], ->a2; sc.d x3, [a5], ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x4c1, a0: 1, a2: 1, a4: 1}
  - name: a failed SC ahead of a misaligned store
    given: {a0: 3, a3: 0x440, a4: -1, a5: 0x480, a6: -1, a7: 0x4c0, s0: 0x504}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; sc.d x3, [a3], ->a2; sc.d x3, [a5], ->a4; sc.d x3, [a7], ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x504, a2: 1, a4: 1, a6: 1, memory: {0x400: 03}}
  - name: a failed SC ahead of an odd jump
    breaks: target-even
    given: {a3: 0x440, a4: -1, a5: 0x480, a6: 0x20f}
    run: C.BSTART.STD FALL; sc.d x3, [a1], ->a0; sc.d x3, [a3], ->a2; sc.d x3, [a5], ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 1, a2: 1, a4: 1}
  - name: a failed SC ahead of a misplaced command
    breaks: header-before-body
    given: {a3: 0x440, a4: -1, a5: 0x480}
    run: C.BSTART.STD FALL; sc.d x3, [a1], ->a0; sc.d x3, [a3], ->a2; sc.d x3, [a5], ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 1, a2: 1, a4: 1}
  - name: a floating sum ahead of a misaligned load
    tags: [numeric-profile]
    given: {a1: 0x80000000000003cf, a3: 0x80000000000002e8, a4: -1, a5: 0x800000000000019d, a6: 0x401, a7: 5}
    run: C.BSTART.FP FALL; fsub.fd zero, a1, ->a0; fsub.fd zero, a3, ->a2; fsub.fd zero, a5, ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x3cf, a2: 0x2e8, a4: 0x19d}
  - name: a floating sum ahead of a misaligned store
    tags: [numeric-profile]
    given: {a0: 3, a3: 0x800000000000036f, a4: -1, a5: 0x800000000000009a, a6: -1, a7: 0x8000000000000254, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; C.BSTART.FP FALL; fsub.fd zero, a3, ->a2; fsub.fd zero, a5, ->a4; fsub.fd zero, a7, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 6, address: 0x444, a2: 0x36f, a4: 0x9a, a6: 0x254, memory: {0x400: 03}}
  - name: a floating sum ahead of an odd jump
    tags: [numeric-profile]
    breaks: target-even
    given: {a1: 0x80000000000002dd, a3: 0x8000000000000042, a4: -1, a5: 0x80000000000003a9, a6: 0x20f}
    run: C.BSTART.FP FALL; fsub.fd zero, a1, ->a0; fsub.fd zero, a3, ->a2; fsub.fd zero, a5, ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x2dd, a2: 66, a4: 0x3a9}
  - name: a floating sum ahead of a misplaced command
    tags: [numeric-profile]
    breaks: header-before-body
    given: {a1: 0x8000000000000290, a3: 0x8000000000000073, a4: -1, a5: 0x8000000000000230}
    run: C.BSTART.FP FALL; fsub.fd zero, a1, ->a0; fsub.fd zero, a3, ->a2; fsub.fd zero, a5, ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x290, a2: 115, a4: 0x230}
  - name: a floating quotient ahead of a misaligned load
    tags: [numeric-profile]
    given: {a1: 0x132, a2: 0x3ff0000000000000, a3: -1, a4: 0x12a, a5: -1, a6: 0x27d, a7: 0x401, s0: 5}
    run: C.BSTART.FP FALL; fdiv.fd a1, a2, ->a0; fdiv.fd a4, a2, ->a3; fdiv.fd a6, a2, ->a5; ldi [a7, 0], ->s0; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x132, a3: 0x12a, a5: 0x27d}
  - name: a floating quotient ahead of a misaligned store
    tags: [numeric-profile]
    given: {a0: 3, a3: 0xeb, a4: 0x3ff0000000000000, a5: -1, a6: 0x270, a7: -1, s0: 0x3aa, s1: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; C.BSTART.FP FALL; fdiv.fd a3, a4, ->a2; fdiv.fd a6, a4, ->a5; fdiv.fd s0, a4, ->a7; sdi x3, [s1, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 6, address: 0x444, a2: 0xeb, a5: 0x270, a7: 0x3aa, memory: {0x400: 03}}
  - name: a floating quotient ahead of an odd jump
    tags: [numeric-profile]
    breaks: target-even
    given: {a1: 0x1ee, a2: 0x3ff0000000000000, a3: -1, a4: 0x162, a5: -1, a6: 0x3da, a7: 0x20f}
    run: C.BSTART.FP FALL; fdiv.fd a1, a2, ->a0; fdiv.fd a4, a2, ->a3; fdiv.fd a6, a2, ->a5; jr a7, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x1ee, a3: 0x162, a5: 0x3da}
  - name: a floating quotient ahead of a misplaced command
    tags: [numeric-profile]
    breaks: header-before-body
    given: {a1: 0x99, a2: 0x3ff0000000000000, a3: -1, a4: 0x366, a5: -1, a6: 111}
    run: C.BSTART.FP FALL; fdiv.fd a1, a2, ->a0; fdiv.fd a4, a2, ->a3; fdiv.fd a6, a2, ->a5; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x99, a3: 0x366, a5: 111}
  - name: a conversion ahead of a misaligned load
    tags: [numeric-profile]
    given: {a1: 0x4081380000000000, a3: 0x4008000000000000, a4: -1, a5: 0x408c980000000000, a6: 0x401, a7: 5}
    run: C.BSTART.FP FALL; fcvtz.fd2sd a1, ->a0; fcvtz.fd2sd a3, ->a2; fcvtz.fd2sd a5, ->a4; ldi [a6, 0], ->a7; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x227, a2: 3, a4: 0x393}
  - name: a conversion ahead of a misaligned store
    tags: [numeric-profile]
    given: {a0: 3, a3: 0x4071200000000000, a4: -1, a5: 0x4014000000000000, a6: -1, a7: 0x406c400000000000, s0: 0x444}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; C.BSTART.FP FALL; fcvtz.fd2sd a3, ->a2; fcvtz.fd2sd a5, ->a4; fcvtz.fd2sd a7, ->a6; sdi x3, [s0, 0]; C.BSTOP
    expect: {fault: DataAlignment, retired: 6, address: 0x444, a2: 0x112, a4: 5, a6: 0xe2, memory: {0x400: 03}}
  - name: a conversion ahead of an odd jump
    tags: [numeric-profile]
    breaks: target-even
    given: {a1: 0x407ea00000000000, a3: 0x4072f00000000000, a4: -1, a5: 0x4081200000000000, a6: 0x20f}
    run: C.BSTART.FP FALL; fcvtz.fd2sd a1, ->a0; fcvtz.fd2sd a3, ->a2; fcvtz.fd2sd a5, ->a4; jr a6, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 4, address: 0x20f, a0: 0x1ea, a2: 0x12f, a4: 0x224}
  - name: a conversion ahead of a misplaced command
    tags: [numeric-profile]
    breaks: header-before-body
    given: {a1: 0x407bf00000000000, a3: 0x4084780000000000, a4: -1, a5: 0x406fa00000000000}
    run: C.BSTART.FP FALL; fcvtz.fd2sd a1, ->a0; fcvtz.fd2sd a3, ->a2; fcvtz.fd2sd a5, ->a4; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 4, a0: 0x1bf, a2: 0x28f, a4: 0xfd}
  - name: a system register ahead of a misaligned load
    given: {a1: 0x3d4, a3: 0x16a, a4: -1, a5: 0x312, a6: 0x401, a7: 5}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      ldi [a6, 0], ->a7
      C.BSTOP
    expect: {fault: DataAlignment, retired: 7, address: 0x401, a0: 0x3d4, a2: 0x16a, a4: 0x312}
  - name: a system register ahead of a misaligned store
    given: {a0: 3, a3: 0x119, a4: -1, a5: 0x99, a6: -1, a7: 0x282, s0: 0x444}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      sdi x3, [s0, 0]
      C.BSTOP
    expect: {fault: DataAlignment, retired: 9, address: 0x444, a2: 0x119, a4: 0x99, a6: 0x282, memory: {0x400: 03}}
  - name: a system register ahead of an odd jump
    breaks: target-even
    given: {a1: 0x15a, a3: 0x118, a4: -1, a5: 0x37e, a6: 0x21b}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      jr a6, 0
      C.BSTOP
    expect: {fault: InstructionPC, retired: 7, address: 0x21b, a0: 0x15a, a2: 0x118, a4: 0x37e}
  - name: a system register ahead of a misplaced command
    breaks: header-before-body
    given: {a1: 0x1d3, a3: 0x1fa, a4: -1, a5: 0x18b}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      C.B.DIMI 1, ->LB0
      C.BSTOP
    expect: {fault: BundleControl, retired: 7, a0: 0x1d3, a2: 0x1fa, a4: 0x18b}
  - name: a frame restore ahead of a misaligned load
    given: {sp: 0x400, a1: -1, a3: 0x4c1, a4: 5, memory: {0x408: 2801, 0x448: f1, 0x488: 5a}}
    run: FEXIT [a0 ~ a0], sp!, 16; FEXIT [a1 ~ a1], sp!, 64; FEXIT [a2 ~ a2], sp!, 64; C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a3, 0], ->a4; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x4c1, sp: 0x490, a0: 0x128, a1: 0xf1, a2: 90, x3: 1}
  - name: a frame restore ahead of a misaligned store
    given: {sp: 0x400, a0: 3, a3: -1, a4: -1, a5: 0x504, memory: {0x448: e402, 0x488: 9103, 0x4c8: 4b}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 80
      FEXIT [a3 ~ a3], sp!, 64
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi x3, [a5, 0]
      C.BSTOP
    expect: {fault: DataAlignment, retired: 8, address: 0x504, sp: 0x4d0, a2: 0x2e4, a3: 0x391, a4: 75, x3: 1, memory: {0x400: 03}}
  - name: a frame restore ahead of an odd jump
    breaks: target-even
    given: {sp: 0x400, a1: -1, a3: 0x213, memory: {0x408: bf03, 0x448: 5a, 0x488: 0d03}}
    run: FEXIT [a0 ~ a0], sp!, 16; FEXIT [a1 ~ a1], sp!, 64; FEXIT [a2 ~ a2], sp!, 64; C.BSTART.STD FALL; addi x3, 1, ->x3; jr a3, 0; C.BSTOP
    expect: {fault: InstructionPC, retired: 5, address: 0x213, sp: 0x490, a0: 0x3bf, a1: 90, a2: 0x30d, x3: 1}
  - name: a frame restore ahead of a misplaced command
    breaks: header-before-body
    given: {sp: 0x400, a1: -1, memory: {0x408: 7302, 0x448: 5b, 0x488: b6}}
    run: FEXIT [a0 ~ a0], sp!, 16; FEXIT [a1 ~ a1], sp!, 64; FEXIT [a2 ~ a2], sp!, 64; C.BSTART.STD FALL; addi x3, 1, ->x3; C.B.DIMI 1, ->LB0; C.BSTOP
    expect: {fault: BundleControl, retired: 5, sp: 0x490, a0: 0x273, a1: 91, a2: 0xb6, x3: 1}
- rule: A trap and its return each wait for the results on their way, and swap all the state
  tags: [after-trap]
  given: {a0: 0x200, a1: 0x400, a2: 0x440, a3: 1, a4: 0x2000000000, a7: 0x4c0, rounding: RUP, handled_traps: 1}
  expect: {tpc: 0x11c, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, t: [77, 66, 5], core_state: 0x4000000010}
  cases:
  - name: a sum to T before a trap, and before its return
    given: {a1: 61, a2: 72, a6: 83, a7: 94}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      addi a1, 5, ->t
      addi a2, 5, ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      addi a6, 5, ->a5
      addi a7, 5, ->t
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
  - name: a sum to U before a trap, and before its return
    given: {a1: 61, a2: 72, a6: 83, a7: 94}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      addi a1, 5, ->u
      addi a2, 5, ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      addi a6, 5, ->a5
      addi a7, 5, ->u
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x11c, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a shift to T before a trap, and before its return
    given: {a1: 0x425, a2: 0x4d5, a6: 0x585, a7: 0x635}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      srai a1, 4, ->t
      srai a2, 4, ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      srai a6, 4, ->a5
      srai a7, 4, ->t
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
  - name: a shift to U before a trap, and before its return
    given: {a1: 0x425, a2: 0x4d5, a6: 0x585, a7: 0x635}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      srai a1, 4, ->u
      srai a2, 4, ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      srai a6, 4, ->a5
      srai a7, 4, ->u
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x11c, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a bit field to T before a trap, and before its return
    given: {a1: 0x425, a2: 0x4d5, a6: 0x585, a7: 0x635}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      bxs a1, 4, 48, ->t
      bxs a2, 4, 48, ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      bxs a6, 4, 48, ->a5
      bxs a7, 4, 48, ->t
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
  - name: a bit field to U before a trap, and before its return
    given: {a1: 0x425, a2: 0x4d5, a6: 0x585, a7: 0x635}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      bxs a1, 4, 48, ->u
      bxs a2, 4, 48, ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      bxs a6, 4, 48, ->a5
      bxs a7, 4, 48, ->u
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x11c, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a selection to T before a trap, and before its return
    given: {a1: 3, a2: 66, a3: 77, a4: 1, a5: 0x2000000000, a7: 88, s0: 99}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      csel a1, a2, zero, ->t
      csel a1, a3, zero, ->t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      csel a1, a7, zero, ->a6
      csel a1, s0, zero, ->t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a selection to U before a trap, and before its return
    given: {a1: 3, a2: 66, a3: 77, a4: 1, a5: 0x2000000000, a7: 88, s0: 99}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      csel a1, a2, zero, ->u
      csel a1, a3, zero, ->u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      csel a1, a7, zero, ->a6
      csel a1, s0, zero, ->u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a product to T before a trap, and before its return
    given: {a1: 22, a2: 3, a3: 0x555555555555556f, a4: 1, a5: 0x2000000000, a7: 0xaaaaaaaaaaaaaac8, s0: 33}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      mul a1, a2, ->t
      mul a3, a2, ->t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      mul a7, a2, ->a6
      mul s0, a2, ->t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a product to U before a trap, and before its return
    given: {a1: 22, a2: 3, a3: 0x555555555555556f, a4: 1, a5: 0x2000000000, a7: 0xaaaaaaaaaaaaaac8, s0: 33}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      mul a1, a2, ->u
      mul a3, a2, ->u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      mul a7, a2, ->a6
      mul s0, a2, ->u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a high product to T before a trap, and before its return
    given: {a1: 0x840000, a2: 0x800000000000, a3: 0x9a0000, a4: 1, a5: 0x2000000000, a7: 0xb00000, s0: 0xc60000}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      hl.mul a1, a2, ->ra, t
      hl.mul a3, a2, ->ra, t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.mul a7, a2, ->ra, a6
      hl.mul s0, a2, ->ra, t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a high product to U before a trap, and before its return
    given: {a1: 0x840000, a2: 0x800000000000, a3: 0x9a0000, a4: 1, a5: 0x2000000000, a7: 0xb00000, s0: 0xc60000}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      hl.mul a1, a2, ->ra, u
      hl.mul a3, a2, ->ra, u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.mul a7, a2, ->ra, a6
      hl.mul s0, a2, ->ra, u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a quotient to T before a trap, and before its return
    given: {a1: 0xc6, a2: 3, a3: 0xe7, a4: 1, a5: 0x2000000000, a7: 0x108, s0: 0x129}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      div a1, a2, ->t
      div a3, a2, ->t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      div a7, a2, ->a6
      div s0, a2, ->t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a quotient to U before a trap, and before its return
    given: {a1: 0xc6, a2: 3, a3: 0xe7, a4: 1, a5: 0x2000000000, a7: 0x108, s0: 0x129}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      div a1, a2, ->u
      div a3, a2, ->u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      div a7, a2, ->a6
      div s0, a2, ->u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a remainder to T before a trap, and before its return
    given: {a1: 0x2800000000042, a2: 0x800000000000, a3: 0x280000000004d, a4: 1, a5: 0x2000000000, a7: 0x2800000000058, s0: 0x2800000000063}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      hl.div a1, a2, ->ra, t
      hl.div a3, a2, ->ra, t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.div a7, a2, ->ra, a6
      hl.div s0, a2, ->ra, t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, ra: 5, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a remainder to U before a trap, and before its return
    given: {a1: 0x2800000000042, a2: 0x800000000000, a3: 0x280000000004d, a4: 1, a5: 0x2000000000, a7: 0x2800000000058, s0: 0x2800000000063}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      hl.div a1, a2, ->ra, u
      hl.div a3, a2, ->ra, u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.div a7, a2, ->ra, a6
      hl.div s0, a2, ->ra, u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, ra: 5, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a load to T before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 42, 0x440: 4d, 0x480: 58, 0x4c0: 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      ldi [a1, 0], ->t
      ldi [a2, 0], ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->t
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
  - name: a load to U before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 42, 0x440: 4d, 0x480: 58, 0x4c0: 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      ldi [a1, 0], ->u
      ldi [a2, 0], ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->u
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x11c, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a pair's first to T before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 4200000000000000 09, 0x440: 4d00000000000000 09, 0x480: 5800000000000000 09, 0x4c0: 6300000000000000 09}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      hl.ldip [a1, 0], ->t, ra
      hl.ldip [a2, 0], ->t, ra
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      hl.ldip [a6, 0], ->a5, ra
      hl.ldip [a7, 0], ->t, ra
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
    expect: {tpc: 0x120, a5: 88, ra: 9, s1: 77, s2: 66, s3: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a pair's first to U before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 4200000000000000 09, 0x440: 4d00000000000000 09, 0x480: 5800000000000000 09, 0x4c0: 6300000000000000 09}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      hl.ldip [a1, 0], ->u, ra
      hl.ldip [a2, 0], ->u, ra
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      hl.ldip [a6, 0], ->a5, ra
      hl.ldip [a7, 0], ->u, ra
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x120, a5: 88, ra: 9, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a pair's second to T before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 0900000000000000 42, 0x440: 0900000000000000 4d, 0x480: 0900000000000000 58, 0x4c0: 0900000000000000 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      hl.ldip [a1, 0], ->ra, t
      hl.ldip [a2, 0], ->ra, t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      hl.ldip [a6, 0], ->ra, a5
      hl.ldip [a7, 0], ->ra, t
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
    expect: {tpc: 0x120, a5: 88, ra: 9, s1: 77, s2: 66, s3: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a pair's second to U before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 0900000000000000 42, 0x440: 0900000000000000 4d, 0x480: 0900000000000000 58, 0x4c0: 0900000000000000 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      hl.ldip [a1, 0], ->ra, u
      hl.ldip [a2, 0], ->ra, u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      hl.ldip [a6, 0], ->ra, a5
      hl.ldip [a7, 0], ->ra, u
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x120, a5: 88, ra: 9, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a load's new base to T before a trap, and before its return
    given: {a1: 0xb00, a2: 0xfffffffffffff542, a3: 0xfffffffffffff54d, a4: 1, a5: 0x2000000000, a7: 0xfffffffffffff558, s0: 0xfffffffffffff563}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      hl.lb.po [a1, a2], ->ra, t
      hl.lb.po [a1, a3], ->ra, t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.lb.po [a1, a7], ->ra, a6
      hl.lb.po [a1, s0], ->ra, t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a load's new base to U before a trap, and before its return
    given: {a1: 0xb00, a2: 0xfffffffffffff542, a3: 0xfffffffffffff54d, a4: 1, a5: 0x2000000000, a7: 0xfffffffffffff558, s0: 0xfffffffffffff563}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      hl.lb.po [a1, a2], ->ra, u
      hl.lb.po [a1, a3], ->ra, u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.lb.po [a1, a7], ->ra, a6
      hl.lb.po [a1, s0], ->ra, u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a store's new base to T before a trap, and before its return
    given: {a1: 0xb00, a2: 0xfffffffffffff542, a3: 0xfffffffffffff54d, a4: 1, a5: 0x2000000000, a7: 0xfffffffffffff558, s0: 0xfffffffffffff563}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      hl.sb.po x3, [a1, a2], ->t
      hl.sb.po x3, [a1, a3], ->t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.sb.po x3, [a1, a7], ->a6
      hl.sb.po x3, [a1, s0], ->t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a store's new base to U before a trap, and before its return
    given: {a1: 0xb00, a2: 0xfffffffffffff542, a3: 0xfffffffffffff54d, a4: 1, a5: 0x2000000000, a7: 0xfffffffffffff558, s0: 0xfffffffffffff563}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      hl.sb.po x3, [a1, a2], ->u
      hl.sb.po x3, [a1, a3], ->u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      hl.sb.po x3, [a1, a7], ->a6
      hl.sb.po x3, [a1, s0], ->u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: an atomic to T before a trap, and before its return
    given: {a2: 3, a3: 0x440, a4: 1, a5: 0x2000000000, a7: 0x480, s0: 0x4c0, memory: {0x400: 42, 0x440: 4d, 0x480: 58, 0x4c0: 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      ld.add [a1], a2, ->t
      ld.add [a3], a2, ->t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      ld.add [a7], a2, ->a6
      ld.add [s0], a2, ->t
      acre 0
      c.movr t#1, ->s2
      c.movr t#2, ->s3
      c.movr t#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, t: [77, 66, 5], core_state: 0x4000000010, memory: {0x400: 45, 0x440: 50, 0x480: 5b, 0x4c0: 66}}
  - name: an atomic to U before a trap, and before its return
    given: {a2: 3, a3: 0x440, a4: 1, a5: 0x2000000000, a7: 0x480, s0: 0x4c0, memory: {0x400: 42, 0x440: 4d, 0x480: 58, 0x4c0: 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      ld.add [a1], a2, ->u
      ld.add [a3], a2, ->u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      ld.add [a7], a2, ->a6
      ld.add [s0], a2, ->u
      acre 0
      c.movr u#1, ->s2
      c.movr u#2, ->s3
      c.movr u#3, ->s4
      C.BSTOP
    expect: {tpc: 0x11c, a6: 88, ra: 77, s2: 77, s3: 66, s4: 5, u: [77, 66, 5], core_state: 0x4000000010, memory: {0x400: 45, 0x440: 50, 0x480: 5b, 0x4c0: 66}}
  - name: a reserved load to T before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 42, 0x440: 4d, 0x480: 58, 0x4c0: 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      lr.d [a1], ->t
      lr.d [a2], ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      lr.d [a6], ->a5
      lr.d [a7], ->t
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
  - name: a reserved load to U before a trap, and before its return
    given: {a6: 0x480, memory: {0x400: 42, 0x440: 4d, 0x480: 58, 0x4c0: 63}}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      lr.d [a1], ->u
      lr.d [a2], ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      lr.d [a6], ->a5
      lr.d [a7], ->u
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x11c, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
  - name: a floating sum to T before a trap, and before its return
    tags: [numeric-profile]
    given: {a1: 0x8000000000000042, a2: 0x800000000000004d, a6: 0x8000000000000058, a7: 0x8000000000000063, s0: 0x3f800001, s1: 0x33000001, s2: 0x40400002}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      fsub.fd zero, a1, ->t
      fsub.fd zero, a2, ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      fsub.fd zero, a6, ->a5
      fsub.fd zero, a7, ->t
      fadd.fs s0, s1, ->s3
      acre 0
      fadd.fs s0, s1, ->s5
      c.movr t#1, ->s6
      c.movr t#2, ->s7
      c.movr t#3, ->s8
      C.BSTOP
    expect: {tpc: 0x120, a5: 88, ra: 77, s3: 0x3f800001, s5: 0x3f800002, s6: 77, s7: 66, s8: 5, t: [77, 66, 5], core_state: 0x5000000010}
  - name: a floating sum to U before a trap, and before its return
    tags: [numeric-profile]
    given: {a1: 0x8000000000000042, a2: 0x800000000000004d, a6: 0x8000000000000058, a7: 0x8000000000000063, s0: 0x3f800001, s1: 0x33000001, s2: 0x40400002}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      fsub.fd zero, a1, ->u
      fsub.fd zero, a2, ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      fsub.fd zero, a6, ->a5
      fsub.fd zero, a7, ->u
      fadd.fs s0, s1, ->s3
      acre 0
      ssrget CORE_STATE, ->s4
      fadd.fs s0, s1, ->s5
      c.movr u#1, ->s6
      c.movr u#2, ->s7
      c.movr u#3, ->s8
      C.BSTOP
    expect: {tpc: 0x124, a5: 88, ra: 77, s3: 0x3f800001, s4: 0x4000000010, s5: 0x3f800002, s6: 77, s7: 66, s8: 5, u: [77, 66, 5], core_state: 0x5000000010}
  - name: a floating quotient to T before a trap, and before its return
    tags: [numeric-profile]
    given: {a1: 66, a2: 0x3ff0000000000000, a3: 77, a4: 1, a5: 0x2000000000, a7: 88, s0: 99, s1: 0x3f800001, s2: 0x33000001, s3: 0x40400002}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      fdiv.fd a1, a2, ->t
      fdiv.fd a3, a2, ->t
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      fdiv.fd a7, a2, ->a6
      fdiv.fd s0, a2, ->t
      fdiv.fs s1, s3, ->s4
      acre 0
      fdiv.fs s1, s3, ->s6
      c.movr t#1, ->s7
      c.movr t#2, ->s8
      c.movr t#3, ->x0
      C.BSTOP
    expect: {tpc: 0x120, a6: 88, ra: 77, s4: 0x3eaaaaaa, s6: 0x3eaaaaab, s7: 77, s8: 66, x0: 5, t: [77, 66, 5], core_state: 0x5000000010}
  - name: a floating quotient to U before a trap, and before its return
    tags: [numeric-profile]
    given: {a1: 66, a2: 0x3ff0000000000000, a3: 77, a4: 1, a5: 0x2000000000, a7: 88, s0: 99, s1: 0x3f800001, s2: 0x33000001, s3: 0x40400002}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      fdiv.fd a1, a2, ->u
      fdiv.fd a3, a2, ->u
      ldi [a4, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a5, CORE_STATE
      fdiv.fd a7, a2, ->a6
      fdiv.fd s0, a2, ->u
      fdiv.fs s1, s3, ->s4
      acre 0
      ssrget CORE_STATE, ->s5
      fdiv.fs s1, s3, ->s6
      c.movr u#1, ->s7
      c.movr u#2, ->s8
      c.movr u#3, ->x0
      C.BSTOP
    expect: {tpc: 0x124, a6: 88, ra: 77, s4: 0x3eaaaaaa, s5: 0x4000000010, s6: 0x3eaaaaab, s7: 77, s8: 66, x0: 5, u: [77, 66, 5], core_state: 0x5000000010}
  - name: a conversion to T before a trap, and before its return
    tags: [numeric-profile]
    given: {a1: 0x4050800000000000, a2: 0x4053400000000000, a6: 0x4056000000000000, a7: 0x4058c00000000000, s0: 0x3f800001, s1: 0x33000001, s2: 0x40400002}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      fcvtz.fd2sd a1, ->t
      fcvtz.fd2sd a2, ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      fcvtz.fd2sd a6, ->a5
      fcvtz.fd2sd a7, ->t
      ucvtf.ud2fs s0, ->s3
      acre 0
      ucvtf.ud2fs s0, ->s5
      c.movr t#1, ->s6
      c.movr t#2, ->s7
      c.movr t#3, ->s8
      C.BSTOP
    expect: {tpc: 0x120, a5: 88, ra: 77, s3: 0x4e7e0000, s5: 0x4e7e0001, s6: 77, s7: 66, s8: 5, t: [77, 66, 5], core_state: 0x5000000010}
  - name: a conversion to U before a trap, and before its return
    tags: [numeric-profile]
    given: {a1: 0x4050800000000000, a2: 0x4053400000000000, a6: 0x4056000000000000, a7: 0x4058c00000000000, s0: 0x3f800001, s1: 0x33000001, s2: 0x40400002}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      fcvtz.fd2sd a1, ->u
      fcvtz.fd2sd a2, ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      fcvtz.fd2sd a6, ->a5
      fcvtz.fd2sd a7, ->u
      ucvtf.ud2fs s0, ->s3
      acre 0
      ssrget CORE_STATE, ->s4
      ucvtf.ud2fs s0, ->s5
      c.movr u#1, ->s6
      c.movr u#2, ->s7
      c.movr u#3, ->s8
      C.BSTOP
    expect: {tpc: 0x124, a5: 88, ra: 77, s3: 0x4e7e0000, s4: 0x4000000010, s5: 0x4e7e0001, s6: 77, s7: 66, s8: 5, u: [77, 66, 5], core_state: 0x5000000010}
  - name: a system register to T before a trap, and before its return
    given: {a1: 66, a2: 77, a6: 88, a7: 99}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->t
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->t
      ssrset a2, THREAD_PTR
      ssrget THREAD_PTR, ->t
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_TQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->t
      acre 0
      c.movr t#1, ->s1
      c.movr t#2, ->s2
      c.movr t#3, ->s3
      C.BSTOP
    expect: {tpc: 0x124, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, t: [77, 66, 5], core_state: 0x4000000010}
  - name: a system register to U before a trap, and before its return
    given: {a1: 66, a2: 77, a6: 88, a7: 99}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, EVBASE_ACR0
      c.movi 5, ->u
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->u
      ssrset a2, THREAD_PTR
      ssrget THREAD_PTR, ->u
      ldi [a3, 0], ->zero
      C.BSTART.SYS FALL
      ssrget EBARG_TPC_ACR0, ->ra
      addi ra, 4, ->ra
      ssrset ra, EBARG_TPC_ACR0
      ssrget EBARG_UQ0_ACR0, ->ra
      ssrset a4, CORE_STATE
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->u
      acre 0
      c.movr u#1, ->s1
      c.movr u#2, ->s2
      c.movr u#3, ->s3
      C.BSTOP
    expect: {tpc: 0x124, a5: 88, ra: 77, s1: 77, s2: 66, s3: 5, u: [77, 66, 5], core_state: 0x4000000010}
- rule: A result that needs other words around it arrives too, however near the trap is
  breaks: access-aligned
  given: {a0: -1, a1: 0x441, a2: 0x401}
  cases:
  - name: a system register lies 1 ahead of a trap
    given: {a1: 0x390, a3: 5}
    run: C.BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrget THREAD_PTR, ->a0; ldi [a2, 0], ->a3; C.BSTOP
    expect: {fault: DataAlignment, retired: 3, address: 0x401, a0: 0x390}
  - name: a system register lies 2 ahead of a trap
    given: {a1: 0x27e, a3: 5}
    run: C.BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrget THREAD_PTR, ->a0; addi x3, 1, ->x3; ldi [a2, 0], ->a3; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x401, a0: 0x27e, x3: 1}
  - name: a system register lies 3 ahead of a trap
    given: {a1: 0x394, a3: 5}
    run: C.BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrget THREAD_PTR, ->a0; (addi x3, 1, ->x3)*2; ldi [a2, 0], ->a3; C.BSTOP
    expect: {fault: DataAlignment, retired: 5, address: 0x401, a0: 0x394, x3: 2}
  - name: a frame restore lies 1 ahead of a trap
    given: {sp: 0x400, a2: 5, memory: {0x408: 4d02}}
    run: FEXIT [a0 ~ a0], sp!, 16; C.BSTART.STD FALL; ldi [a1, 0], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 2, address: 0x441, sp: 0x410, a0: 0x24d}
  - name: a frame restore lies 2 ahead of a trap
    given: {sp: 0x400, a2: 5, memory: {0x408: ec}}
    run: FEXIT [a0 ~ a0], sp!, 16; C.BSTART.STD FALL; addi x3, 1, ->x3; ldi [a1, 0], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 3, address: 0x441, sp: 0x410, a0: 0xec, x3: 1}
  - name: a frame restore lies 3 ahead of a trap
    given: {sp: 0x400, a2: 5, memory: {0x408: 0d01}}
    run: FEXIT [a0 ~ a0], sp!, 16; C.BSTART.STD FALL; (addi x3, 1, ->x3)*2; ldi [a1, 0], ->a2; C.BSTOP
    expect: {fault: DataAlignment, retired: 4, address: 0x441, sp: 0x410, a0: 0x10d, x3: 2}
