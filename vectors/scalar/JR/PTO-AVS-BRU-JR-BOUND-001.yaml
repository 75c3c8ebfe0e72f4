id: PTO-AVS-BRU-JR-BOUND-001
summary: JR at the limits of its target
instruction: JR
origin: avs fill, with the model's results
run: jr a0, 0
cases:
- rule: The target wraps at 64 bits
  cases:
  - name: by 0
    given: {a0: 0x2000}
    expect: {tpc: 0x2000}
  - name: by 1
    given: {a0: 0x2000}
    run: jr a0, 1
    expect: {tpc: 0x2002}
  - name: by -1
    given: {a0: 0x2000}
    run: jr a0, -1
    expect: {tpc: 0x1ffe}
  - name: by the largest
    given: {a0: 0x2000}
    run: jr a0, 0x7ff
    expect: {tpc: 0x2ffe}
  - name: by the smallest
    given: {a0: 0x2000}
    run: jr a0, -0x800
    expect: {tpc: 0x1000}
  - name: to the top
    given: {a0: -2}
    expect: {tpc: 0xfffffffffffffffe}
  - name: past the top
    given: {a0: -2}
    run: jr a0, 0x101
    expect: {tpc: 0x200}
  - name: below zero
    run: jr a0, -1
    expect: {tpc: 0xfffffffffffffffe}
- rule: An odd target faults, and is the fault's address
  breaks: target-even
  cases:
  - name: an odd register
    given: {a0: 0x201}
    expect: {fault: InstructionPC, address: 0x201}
  - name: an odd sum
    given: {a0: -1}
    run: jr a0, 0x181
    expect: {fault: InstructionPC, address: 0x301}
