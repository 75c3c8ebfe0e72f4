id: PTO-AVS-SYS-ASSERT-USRC-001
summary: ASSERT reads its source from the U queue
instruction: ASSERT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; assert u#1
cases:
- rule: An available U entry is read, and stays in its queue
  cases:
  - name: u#1
    given: {u: [0x5f0d698b9740312d]}
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
    - {fault: Assert, u: [0]}
  - name: u#2
    given: {u: [0, 0x5a0fc9831c678865]}
    run: BSTART.SYS FALL; assert u#2
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
    - {fault: Assert, u: [0, 0]}
  - name: u#3
    given: {u: [0, 0, 0x49fd9fdd6ae3213e]}
    run: BSTART.SYS FALL; assert u#3
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
    - {fault: Assert, u: [0, 0, 0]}
  - name: u#4
    given: {u: [0, 0, 0, 0x5207a8a74c819d7a]}
    run: BSTART.SYS FALL; assert u#4
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
    - {fault: Assert, u: [0, 0, 0, 0]}
- rule: It is the value of that entry that counts
  breaks: assertion-holds
  expect:
  - {fault: Assert}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: only u#1 is refused
    given: {u: [0, 0x4ba5648fee5e3f18, 0x5eee9bb20422693f, 0x53292aedc8ae5eb9]}
  - name: only u#2 is refused
    given: {u: [0x4df140cfb851743c, 0, 0x4fc4b705e593a53d, 0x56d39375ce7ac841]}
    run: BSTART.SYS FALL; assert u#2
  - name: only u#3 is refused
    given: {u: [0x4d569604a52080bb, 0x5476d1bde8ddb767, 0, 0x4a9e986ae4e36ff2]}
    run: BSTART.SYS FALL; assert u#3
  - name: only u#4 is refused
    given: {u: [0x561e0e4b50322693, 0x4d5fe6979039ad3a, 0x50e4ea82825910e5, 0]}
    run: BSTART.SYS FALL; assert u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0x53a59577be9e404a]}
    run: BSTART.SYS FALL; assert u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0x476a0a52ef83f101, 0x4f16e8208db1de1b]}
    run: BSTART.SYS FALL; assert u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0x5ff0abc3a4e0f0ea, 0x5196db0afa525bb8, 0x5f14ed0a5f3cd9e8]}
    run: BSTART.SYS FALL; assert u#4
