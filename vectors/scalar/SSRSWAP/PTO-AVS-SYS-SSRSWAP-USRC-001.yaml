id: PTO-AVS-SYS-SSRSWAP-USRC-001
summary: SSRSWAP reads its source from the U queue
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: An available U entry is read, and stays in its queue
  cases:
  - name: u#1
    given: {x3: 0x5a359277d91f1fcc, u: [0x4846aefaa215b7c9]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#1, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x5a359277d91f1fcc, x2: 0x4846aefaa215b7c9}
    - {fault: IllegalInstruction, retired: 2, u: []}
    - {a1: 0x5a359277d91f1fcc, u: [0]}
  - name: u#2
    given: {x3: 0x415efba7f519795a, u: [0x4b04363c6a1887a8, 0x45b790a8aa5a34db]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#2, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x415efba7f519795a, x2: 0x45b790a8aa5a34db}
    - {fault: IllegalInstruction, retired: 2, u: []}
    - {a1: 0x415efba7f519795a, u: [0, 0]}
  - name: u#3
    given: {x3: 0x5e0182adc2948c36, u: [0x40255c55af403f3e, 0x43265ff54cfd37d4, 0x591b183e88c7bab1]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#3, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x5e0182adc2948c36, x2: 0x591b183e88c7bab1}
    - {fault: IllegalInstruction, retired: 2, u: []}
    - {a1: 0x5e0182adc2948c36, u: [0, 0, 0]}
  - name: u#4
    given: {x3: 0x4185d705dd71a1b0, u: [0x491b1c9646c0f443, 0x59e06632e8533f0c, 0x490d51c8358e9b4d, 0x43d411daf4458b2c]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#4, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x4185d705dd71a1b0, x2: 0x43d411daf4458b2c}
    - {fault: IllegalInstruction, retired: 2, u: []}
    - {a1: 0x4185d705dd71a1b0, u: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {x3: 0x50679c5f6302f633, t: [2]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#1, THREAD_PTR, ->a1
  - name: no u#2
    given: {x3: 0x43c25db1fc1447b2, t: [2, 2], u: [0x4765444ad82304d1]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#2, THREAD_PTR, ->a1
  - name: no u#3
    given: {x3: 0x49684fe7c00d738d, t: [2, 2, 2], u: [0x5843be1c90330d62, 0x5e6b9a0d961d73b8]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#3, THREAD_PTR, ->a1
  - name: no u#4
    given: {x3: 0x51f9958ccd27dda3, t: [2, 2, 2, 2], u: [0x4f17ba8e943a04a8, 0x43fea8a34d1f938f, 0x46fe4767de48ecee]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap u#4, THREAD_PTR, ->a1
