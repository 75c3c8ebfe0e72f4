id: PTO-AVS-SYS-FENCE-D-EXEC-001
summary: FENCE.D with data masks
instruction: FENCE.D
origin: avs fill, with the model's results
given: {a0: 0x400, a2: 0x8e48b71e0c24ded3}
run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 3, 3; sc.d a2, [a0], ->a3
cases:
- rule: A fence drops the reservation, so the store that follows fails
  expect: {a3: 1}
  cases:
  - name: fence.d 3, 3
  - name: fence.d 1, 2
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 1, 2; sc.d a2, [a0], ->a3
  - name: fence.d 2, 1
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 2, 1; sc.d a2, [a0], ->a3
  - name: fence.d 4, 4
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 4, 4; sc.d a2, [a0], ->a3
  - name: fence.d 7, 7
    run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 7, 7; sc.d a2, [a0], ->a3
  - name: in ring 1
    given: {ring: 1}
  - name: in ring 2
    given: {ring: 2}
- rule: A load after the fence sees a store before it
  cases:
  - name: a store and a load
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; fence.d 3, 3; ldi [a0, 0], ->a1
    expect: {a1: 0x8e48b71e0c24ded3, memory: {0x400: d3de240c1eb7488e}}
