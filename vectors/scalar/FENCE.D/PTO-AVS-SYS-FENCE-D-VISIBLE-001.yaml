id: PTO-AVS-SYS-FENCE-D-VISIBLE-001
summary: FENCE.D with the instruction bit of a mask
instruction: FENCE.D
origin: avs fill, with the model's results
given: {a0: 0x400, a2: 0x41a013ade8f31f89}
run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 8, 0; sc.d a2, [a0], ->a3
cases:
- rule: A fence drops the reservation, so the store that follows fails
  expect: {a3: 1}
  cases:
  - name: fence.d 8, 0
  - name: fence.d 0, 8
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 0, 8; sc.d a2, [a0], ->a3
  - name: fence.d 8, 8
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 8, 8; sc.d a2, [a0], ->a3
  - name: fence.d 15, 15
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 15, 15; sc.d a2, [a0], ->a3
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; fence.d 8, 0; ldi [a0, 0], ->a1
    expect: {a1: 0x41a013ade8f31f89, memory: {0x400: 891ff3e8ad13a041}}
