id: PTO-AVS-BRU-J-BOUND-001
summary: "J: limits, wrapping"
instruction: J
origin: avs fill, with the model's results
run: j -1
cases:
- rule: The offset has its whole width, and a sign unless it is for a return
  cases:
  - name: by 0
    run: j 0
    expect: {tpc: 0x100}
  - name: by 1
    run: j 1
    expect: {tpc: 0x102}
  - name: by -1
    expect: {tpc: 0xfe}
  - name: by the largest
    run: j 0x1fffff
    expect: {tpc: 0x4000fe}
  - name: by the smallest
    run: j -0x200000
    expect: {tpc: 0xffffffffffc00100}
- rule: The sum carries through all 64 bits, and wraps
  given: {tpc: 0x8000000000000000}
  cases:
  - name: below zero
    given: {tpc: 0x2}
    run: j -3
    expect: {tpc: 0xfffffffffffffffc}
  - name: the smallest, below the sign bit
    run: j -0x200000
    expect: {tpc: 0x7fffffffffc00000}
  - name: up past bit 12
    given: {tpc: 0xffe}
    run: j 3
    expect: {tpc: 0x1004}
  - name: down past bit 12
    given: {tpc: 0x1000}
    expect: {tpc: 0xffe}
  - name: up past bit 16
    given: {tpc: 0xfffe}
    run: j 3
    expect: {tpc: 0x10004}
  - name: down past bit 16
    given: {tpc: 0x10000}
    expect: {tpc: 0xfffe}
  - name: up past bit 24
    given: {tpc: 0xfffffe}
    run: j 3
    expect: {tpc: 0x1000004}
  - name: down past bit 24
    given: {tpc: 0x1000000}
    expect: {tpc: 0xfffffe}
  - name: up past bit 31
    given: {tpc: 0x7ffffffe}
    run: j 3
    expect: {tpc: 0x80000004}
  - name: down past bit 31
    given: {tpc: 0x80000000}
    expect: {tpc: 0x7ffffffe}
  - name: up past bit 32
    given: {tpc: 0xfffffffe}
    run: j 3
    expect: {tpc: 0x100000004}
  - name: down past bit 32
    given: {tpc: 0x100000000}
    expect: {tpc: 0xfffffffe}
  - name: up past bit 40
    given: {tpc: 0xfffffffffe}
    run: j 3
    expect: {tpc: 0x10000000004}
  - name: down past bit 40
    given: {tpc: 0x10000000000}
    expect: {tpc: 0xfffffffffe}
  - name: up past bit 48
    given: {tpc: 0xfffffffffffe}
    run: j 3
    expect: {tpc: 0x1000000000004}
  - name: down past bit 48
    given: {tpc: 0x1000000000000}
    expect: {tpc: 0xfffffffffffe}
  - name: up past bit 63
    given: {tpc: 0x7ffffffffffffffe}
    run: j 3
    expect: {tpc: 0x8000000000000004}
  - name: down past bit 63
    expect: {tpc: 0x7ffffffffffffffe}
  - name: up past bit 64
    given: {tpc: 0xfffffffffffffffe}
    run: j 3
    expect: {tpc: 0x4}
  - name: down past bit 64
    given: {tpc: 0x0}
    expect: {tpc: 0xfffffffffffffffe}
