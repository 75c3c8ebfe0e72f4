id: PTO-AVS-BRU-SETRET-BOUND-001
summary: "SETRET: limits, wrapping"
instruction: SETRET
origin: avs fill, with the model's results
given: {ra: -91}
run: setret 3, ->ra
cases:
- rule: The offset has its whole width, and a sign unless it is for a return
  cases:
  - name: by 0
    run: setret 0, ->ra
    expect: {ra: 0x100}
  - name: by 1
    run: setret 1, ->ra
    expect: {ra: 0x102}
  - name: by all but the top bit
    run: setret 0x7ffff, ->ra
    expect: {ra: 0x1000fe}
  - name: by the top bit
    run: setret 0x80000, ->ra
    expect: {ra: 0x100100}
  - name: by the largest
    run: setret 0xfffff, ->ra
    expect: {ra: 0x2000fe}
- rule: The sum carries through all 64 bits, and wraps
  cases:
  - name: up past bit 12
    given: {tpc: 0xffe}
    expect: {ra: 0x1004}
  - name: up past bit 16
    given: {tpc: 0xfffe}
    expect: {ra: 0x10004}
  - name: up past bit 24
    given: {tpc: 0xfffffe}
    expect: {ra: 0x1000004}
  - name: up past bit 31
    given: {tpc: 0x7ffffffe}
    expect: {ra: 0x80000004}
  - name: up past bit 32
    given: {tpc: 0xfffffffe}
    expect: {ra: 0x100000004}
  - name: up past bit 40
    given: {tpc: 0xfffffffffe}
    expect: {ra: 0x10000000004}
  - name: up past bit 48
    given: {tpc: 0xfffffffffffe}
    expect: {ra: 0x1000000000004}
  - name: up past bit 63
    given: {tpc: 0x7ffffffffffffffe}
    expect: {ra: 0x8000000000000004}
  - name: up past bit 64
    given: {tpc: 0xfffffffffffffffe}
    expect: {ra: 4}
