id: AVS-HL-SWP-HIDDEN-STATE-001
summary: HL.SWP among system registers and a reservation
instruction: HL.SWP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 0x4f0, 0x863254af6784ef39], u: [28, -4, 30, 0xd173bb484160c1e9], memory: {0x4e0: 195d64ae1175805b}}
run: hl.swp t#4, u#4, [t#3, u#2<<2]
expect: {memory: {0x4e0: 39ef8467e9c16041}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8021363b4a9acf06, GLOBAL_PTR: 0x35f48489373192f9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xede54742b4fe200d, ETEMP_ACR0: 0x971a103939ff2ce5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
