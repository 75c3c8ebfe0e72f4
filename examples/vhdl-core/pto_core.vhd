-- A core that executes CSEL, one word a cycle, and takes every other word as illegal.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity pto_core is
  port (
    clk : in std_logic;

    -- A word is taken on a rising edge. After that edge, `illegal` says whether it faulted.
    valid   : in  std_logic;
    word    : in  std_logic_vector(31 downto 0);
    illegal : out std_logic;

    -- The debug port reaches all of the state: 0 to 31 are the registers by source code, and the rest is named below.
    debug_address : in  unsigned(5 downto 0) := (others => '0');
    debug_write   : in  std_logic;
    debug_in      : in  unsigned(63 downto 0);
    debug_out     : out unsigned(63 downto 0)
  );
end entity;

architecture rtl of pto_core is
  -- Source codes 0 to 23 are the GPRs. The queues T and U follow, each with its newest entry first.
  constant GPRS        : natural := 24;
  constant QUEUE_SIZE  : natural := 4;
  constant T_NEWEST    : natural := 24;
  constant U_NEWEST    : natural := 28;
  constant PUSH_U      : natural := 30;
  constant PUSH_T      : natural := 31;
  constant AT_TPC      : natural := 32;
  constant AT_T_DEPTH  : natural := 33;
  constant AT_U_DEPTH  : natural := 34;

  subtype doubleword is unsigned(63 downto 0);
  type doublewords is array (natural range <>) of doubleword;

  signal registers        : doublewords(0 to 31);
  signal tpc              : doubleword;
  signal t_depth, u_depth : natural range 0 to QUEUE_SIZE;
begin
  with to_integer(debug_address) select debug_out <=
    tpc                                              when AT_TPC,
    to_unsigned(t_depth, 64)                         when AT_T_DEPTH,
    to_unsigned(u_depth, 64)                         when AT_U_DEPTH,
    registers(to_integer(debug_address(4 downto 0))) when others;

  process (clk)
    impure function field(low : natural) return natural is
    begin
      return to_integer(unsigned(word(low + 4 downto low)));
    end function;

    impure function available(code : natural) return boolean is
    begin
      return code < T_NEWEST + t_depth or (code >= U_NEWEST and code < U_NEWEST + u_depth);
    end function;

    procedure push(newest : natural; value : doubleword) is
    begin
      registers(newest to newest + QUEUE_SIZE - 1) <= value & registers(newest to newest + QUEUE_SIZE - 2);
    end procedure;

    procedure write_back(destination : natural; value : doubleword) is
    begin
      if destination = PUSH_T then
        push(T_NEWEST, value);
        t_depth <= minimum(t_depth + 1, QUEUE_SIZE);
      elsif destination = PUSH_U then
        push(U_NEWEST, value);
        u_depth <= minimum(u_depth + 1, QUEUE_SIZE);
      elsif destination /= 0 and destination < GPRS then
        registers(destination) <= value;
      end if;
    end procedure;

    procedure execute(predicate, if_true, if_false, destination : natural) is
      constant is_csel : boolean := word(6 downto 0) = "1110111" and word(14 downto 12) = "000";
      constant negate  : boolean := word(26 downto 25) = "11";
    begin
      if not (is_csel and available(predicate) and available(if_true) and available(if_false)) then
        illegal <= '1';
        return;
      end if;
      if registers(predicate) /= 0 then
        write_back(destination, registers(if_true));
      elsif negate then
        write_back(destination, 0 - registers(if_false));
      else
        write_back(destination, registers(if_false));
      end if;
      tpc <= tpc + 4;
    end procedure;
  begin
    if rising_edge(clk) then
      illegal <= '0';
      if debug_write then
        case to_integer(debug_address) is
          when AT_TPC     => tpc <= debug_in;
          when AT_T_DEPTH => t_depth <= to_integer(debug_in(2 downto 0));
          when AT_U_DEPTH => u_depth <= to_integer(debug_in(2 downto 0));
          when others     => registers(to_integer(debug_address(4 downto 0))) <= debug_in;
        end case;
      elsif valid then
        execute(predicate => field(27), if_true => field(15), if_false => field(20), destination => field(7));
      end if;
    end if;
  end process;
end architecture;
