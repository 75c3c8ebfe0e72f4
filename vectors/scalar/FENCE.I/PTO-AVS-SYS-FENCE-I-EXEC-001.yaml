id: PTO-AVS-SYS-FENCE-I-EXEC-001
summary: FENCE.I drops the reservation
instruction: FENCE.I
origin: avs fill, with the model's results
given: {a0: 0x400, a2: 0x9ff90c1fc7322532}
run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.i; sc.d a2, [a0], ->a3
cases:
- rule: A fence drops the reservation, so the store that follows fails
  expect: {a3: 1}
  cases:
  - name: fence.i
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; fence.i; ldi [a0, 0], ->a1
    expect: {a1: 0x9ff90c1fc7322532, memory: {0x400: 322532c71f0cf99f}}
